#include "base/text.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

Route routeOf(std::string_view keys) {
    return Route(Track(*sceneOf(concat(R"({"name": "t", )", keys, "}")).motions[0]));
}

constexpr std::string_view squareLap =
    R"("type": "path", "curve": "linear", "closed": true, "points": [[0,0,0], [10,0,0], [10,0,10], [0,0,10]])";

} // namespace

TEST_CASE("a route has the length and the places of its curve, to a millimetre") {
    for (const char* name : {"typical", "uneven", "cusp", "long"}) {
        INFO(std::string_view(name));
        const std::string file = concat("tests/reference/workloads/", name);
        const Route route(load(sourceFile(file + ".json"))->tracks()[0]);
        const Json answers = *parseJson(contentsOf(sourceFile(file + ".expected.json")));
        CHECK(std::abs(route.length() - answers["length"].number) <= 1e-3);
        for (const Json& row : answers["rows"].items) {
            const Vec3 position(row.items[1].number, row.items[2].number, row.items[3].number);
            CHECK(route.position(row.items[0].number) == Near{position});
            CHECK(route.nearest(position).position == Near{position, 1e-4});
        }
    }
}

TEST_CASE("a route owes nothing to waits and eases, but follows an overshoot") {
    const std::string points =
        R"("type": "path", "start": 3, "points": [[0,0,0], {"position": [9,1,3], "wait": )";
    const Route plain = routeOf(points + "0}, [4,0,12]]");
    const Route timed = routeOf(points + R"(2}, [4,0,12]], "ease": "inOutQuint")");
    CHECK(std::abs(timed.length() - plain.length()) < 1e-5);
    CHECK(timed.position(7) == Near{plain.position(7), 1e-4});
    // outBack goes 10.0004% too far.
    CHECK(routeOf(R"("type": "path", "ease": "outBack", "points": [[0,0], [10,0]])").length() ==
          doctest::Approx(12.00008).epsilon(1e-5));
    // The arc of y = x(4 - x)/2.
    CHECK(routeOf(R"("type": "launch", "from": [0,0], "to": [4,0], "apex": 2)").length() ==
          doctest::Approx(2 * std::sqrt(5.0) + std::asinh(2.0)).epsilon(1e-6));
}

TEST_CASE("a route is clamped unless its track is closed and repeats") {
    CHECK(routeOf(squareLap).position(43) == Near{{0, 0, 0}});
    const Route lap = routeOf(concat(squareLap, R"(, "loop": "repeat")"));
    CHECK(lap.position(43) == Near{{3, 0, 0}});
    CHECK(lap.position(-3) == Near{{0, 0, 3}});
    const Route open = routeOf(R"("type": "path", "loop": "repeat", "points": [[0,0], [10,0]])");
    CHECK(open.length() == doctest::Approx(10));
    CHECK(open.position(infinity) == Near{{10, 0, 0}});
    CHECK(open.position(std::nan("")) == Near{{0, 0, 0}});
    const Route still = routeOf(R"("type": "anchor", "position": [1,2,3])");
    CHECK(still.length() == 0);
    CHECK(still.nearest({5, 5, 5}).position == Near{{1, 2, 3}});
}

TEST_CASE("of places equally near, a route gives the first") {
    const Route lap = routeOf(squareLap);
    CHECK(lap.nearest({5, 0, 5}).distance == doctest::Approx(5));
    CHECK(lap.nearest({-2, 0, -2}).distance == 0);
    CHECK(lap.nearest({-50, 0, 0.01}).distance == doctest::Approx(39.99).epsilon(1e-7));
    CHECK(lap.nearest({0.01, 0, -50}).distance == doctest::Approx(0.01).epsilon(1e-7));
    CHECK(lap.nearest({12, 0, 12}).distance == doctest::Approx(20));
    const Route andBack = routeOf(R"("type": "path", "curve": "linear", "points": [[0,0], [10,0], [0,0]])");
    CHECK(andBack.nearest({3, 1, 0}).distance == doctest::Approx(3));
    CHECK(andBack.nearest({14, 1, 0}).distance == doctest::Approx(10));
}

TEST_CASE("no place of a route is nearer than its nearest") {
    Dice dice(20);
    for (int round = 0; round < 8; ++round) {
        Json points = Json::array();
        for (int i = 0; i < 9; ++i)
            points.push(Json::of(dice.within(20)));
        const motion::SolvedScene scene =
            sceneOf(concat(R"({"name": "t", "type": "path", "duration": 1, "closed": )",
                           round % 2 == 0 ? "true" : "false", R"(, "points": )", printJsonLine(points), "}"));
        const Track track(*scene.motions[0]);
        const Route route(track);
        for (int query = 0; query < 20; ++query) {
            const Vec3 point = dice.within(30);
            const Route::Place found = route.nearest(point);
            double least = infinity;
            for (int step = 0; step <= 4000; ++step)
                least = std::min(least, glm::distance(track.position(step / 4000.0), point));
            CHECK(glm::distance(found.position, point) <= least + 5e-5);
            CHECK(track.position(found.distance / route.length()) == Near{found.position});
        }
    }
}

TEST_CASE("a live agent keeps out of its scene's obstacles") {
    const Result<Scene> scene = parse(documentText(
        R"({"name": "a", "type": "agent", "position": [0,0,0], "behaviours": [{"type": "seek", "target": [20,0,0]}]})",
        R"("obstacles": [{"name": "wall", "shape": "box", "center": [6,0,0], "size": [2,50,50]}],)"));
    const Obstacles obstacles = scene->obstacles();
    Agent agent(scene->agent("a").value());
    const std::array targets{Surroundings::Target{.position = {20, 0, 0}}};
    for (int step = 0; step < 600; ++step)
        agent.step({.targets = targets, .obstacles = &obstacles});
    CHECK(agent.position().x > 3);
    CHECK(agent.position().x < 5);
}

} // namespace arcline::test
