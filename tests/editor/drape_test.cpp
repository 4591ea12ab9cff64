#include "editor/edits/path_edits.hpp"
#include "editor/scenery/grounding.hpp"
#include "editor/site.hpp"

namespace arcline::test {
namespace {

constexpr std::array everyCurve{"linear", "centripetal", "uniform", "quadratic", "cubic"};

double rollingHills(double x, double z) {
    return 2 * std::sin(x / 3) + std::cos(z / 2) + 1;
}

// It has no underside.
std::string deckObj(double halfWidth, double height) {
    return terrainObj(halfWidth, 1, [=](double, double) { return height; });
}

struct DrapedSite : Site {
    DrapedSite(std::string_view keys, const std::string& mesh, const editor::Drape& settings = {})
        : Site(concat(R"({"name": "p", "type": "path", )", keys, "}")) {
        add("level.obj", mesh);
        select("p");
        editor::drapeSelection(*this, settings);
        REQUIRE(session.refusal() == "");
    }
    std::vector<double> heights() const {
        std::vector<double> all;
        for (const doc::Point& point : path("p").points)
            all.push_back(point.position.y);
        return all;
    }
    std::vector<Vec3> way() const {
        std::vector<Vec3> all;
        for (int i = 0; i <= 1000; ++i)
            all.push_back(motion("p").position(motion("p").clock().duration * i / 1000));
        return all;
    }
};

} // namespace

TEST_CASE("a draped path keeps its height over the ground, whatever its curve, and collides with nothing") {
    for (const char* curve : everyCurve) {
        INFO(std::string(curve));
        DrapedSite site(concat(R"("radius": 0.5, "closed": true, "curve": ")", curve,
                               R"(", "points": [[-12, 0, -9], [13, 0, -4], [2, 0, 12]])"),
                        terrainObj(20, 40, rollingHills), {0.5, 0.05});
        double worst = 0;
        for (const Vec3& at : site.way())
            worst = std::max(worst, std::abs(at.y - site.level->groundAt(at).value_or(99) - 0.5));
        CHECK(worst <= 0.05);
        CHECK(site.path("p").points.size() < 60);
        CHECK(checks::check(site.session.scene()).empty());
        CHECK(site.undoSteps() == 2);
    }
}

TEST_CASE("a draped patrol stays under a walkway and off a wall, and gains no points on level ground") {
    for (const std::string& cover : {deckObj(6, 3), deckObj(40, 3), boxObj({-6, 2.8, -20}, {6, 3, 20}),
                                     boxObj({-1, 0, -20}, {1, 3, 20})}) {
        for (const char* y : {"0", "1", "-2"}) {
            CAPTURE(cover);
            CAPTURE(y);
            const DrapedSite site(concat(R"("closed": true, "points": [[-10, )", y, ", -4], [0, ", y,
                                         ", -4], [10, ", y, ", 4], [-10, ", y, ", 4]]"),
                                  floorObj() + cover);
            CHECK(site.heights() == std::vector<double>(4, 0));
        }
    }
}

TEST_CASE("a path on a walkway is draped onto that, and one that falls off it takes the floor") {
    const std::string level = floorObj() + deckObj(6, 3);
    CHECK(DrapedSite(R"("points": [[-5, 3.2, 0], [5, 4, 0]])", level).heights() == std::vector<double>{3, 3});
    const DrapedSite site(R"("curve": "linear", "points": [[0, 3, 0], [20, 0, 0]])", level);
    CHECK(site.heights() == std::vector<double>{3, 3, 0, 0});
    CHECK(std::abs(site.path("p").points[1].position.x - 6) < 0.15);
}

TEST_CASE("a draped path climbs stairs as one slope, and goes over a hill that stands on the floor") {
    std::string stairs = floorObj();
    for (int step = 1; step <= 15; ++step)
        stairs += boxObj({0.3 * step, 0, -2}, {10, 0.2 * step, 2});
    const DrapedSite climb(R"("curve": "linear", "points": [[-5, 0, 0], [9, 0, 0]])", stairs);
    CHECK(climb.heights().size() <= 6);
    CHECK(climb.heights().back() == 3);
    for (const Vec3& at : climb.way())
        CHECK(at.y - climb.level->groundAt(at).value_or(99) > -0.2);

    const DrapedSite over(R"("curve": "linear", "points": [[-20, 0, 0], [0, 0, 0], [20, 0, 0]])",
                          floorObj() +
                              terrainObj(10, 2, [](double x, double) { return 4 - 0.5 * std::abs(x); }));
    REQUIRE(over.heights().size() == 5);
    CHECK(over.heights()[2] == 4);
}

TEST_CASE("draping keeps the designer's points with their keys, and the markers at their places") {
    const DrapedSite site(
        R"("duration": 20, "markers": [{"name": "look", "point": 2}], "points": [[-12, 0, -9],
        {"position": [13, 0, -4], "wait": 2, "roll": 10, "note": "gate"}, {"position": [2, 0, 12], "arrive": 15}, [-9, 0, 5]])",
        terrainObj(20, 40, rollingHills));
    const std::vector<doc::Point>& points = site.path("p").points;
    const auto at = [&](double x, double z) {
        const auto found = std::ranges::find_if(
            points, [&](const doc::Point& point) { return onGround(point.position) == Vec3(x, 0, z); });
        REQUIRE(found != points.end());
        return found;
    };
    CHECK(at(-12, -9) == points.begin());
    CHECK(at(-9, 5) + 1 == points.end());
    CHECK(at(13, -4)->wait == 2);
    CHECK(at(13, -4)->roll == 10);
    CHECK(at(13, -4)->extras.size() == 1);
    CHECK(at(2, 12)->arrive == 15);
    CHECK(site.track("p").markers[0].point == static_cast<double>(at(2, 12) - points.begin()));
    CHECK(site.motion("p").clock().duration == 20);
}

TEST_CASE("a path of one point, or of points on one spot, can be draped") {
    CHECK(DrapedSite(R"("points": [[1, 5, 1]])", floorObj()).heights() == std::vector<double>{0});
    CHECK(DrapedSite(R"("points": [[1, 5, 1], [1, 2, 1]])", floorObj()).heights() ==
          std::vector<double>{0, 0});
}

TEST_CASE("the example level takes few points to patrol") {
    Desk desk;
    desk.files.open(sourceFile("assets/level/outpost.json"));
    desk.level->finish();
    desk.session.apply("Redraw", [&](doc::Document& document) {
        document.edit(desk.track("patrol").id).as<doc::Path>()->points = {
            editor::pointAt({-12, 0, -4}), editor::pointAt({11, 0, -5}), editor::pointAt({12, 0, 9}),
            editor::pointAt({-11, 0, 9})};
    });
    desk.select("patrol");
    editor::drapeSelection(desk, {});
    CHECK(desk.path("patrol").points.size() <= 20);
    CHECK(checks::check(desk.session.scene()).empty());
}

} // namespace arcline::test
