// Launches that bounce off obstacles and their floor, and drag in whole tracks.
#include "base/text.hpp"
#include "checks/checks.hpp"
#include "motion/launch/launch.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

using doctest::Approx;

std::string reboundKeys(int count, double restitution, double friction = 0) {
    return concat(R"(, "bounces": {"on": "obstacles", "count": )", count, R"(, "restitution": )", restitution,
                  R"(, "friction": )", friction, "}");
}

std::string slab(std::string_view center, std::string_view size, std::string_view rotation = "[0,0,0]") {
    return concat(R"({"name": ")", center, R"(", "shape": "box", "center": )", center, R"(, "size": )", size,
                  R"(, "rotation": )", rotation, "}");
}

std::string among(std::string_view obstacles) {
    return concat(R"("obstacles": [)", obstacles, "], ");
}

} // namespace

TEST_CASE("a rebound keeps shares of the speeds into and along the surface, and the next contact ends it") {
    const std::string wall = among(slab("[5.5,0,0]", "[1,40,40]"));
    const std::string thrown = R"("from": [0,5,0], "gravity": 10, "velocity": [10,5,2])";
    // It meets the wall at its top, 6.25 up, and falls for the root of 1.25 s.
    const auto once = launchWith(thrown + reboundKeys(1, 0.5, 0.25), wall);
    const double fall = std::sqrt(1.25);
    CHECK(once.markerTime("bounce1").value_or(0) == Approx(0.5));
    CHECK(once.clock().duration == Approx(0.5 + fall));
    CHECK(once.position(9) == Near{{5 - 5 * fall, 0, 1 + 1.5 * fall}, 1e-5});
    CHECK(once.pose(0.5001).rotation * unitZ == Near{glm::normalize(Vec3(-5, 0, 1.5))});
    CHECK(launchWith(thrown + reboundKeys(0, 0.5), wall).position(9) == Near{{5, 6.25, 1}, 1e-5});

    const auto twice = launchWith(thrown + reboundKeys(2, 0.5) + R"(, "end": 7)", wall);
    CHECK(twice.clock().duration == Approx(0.5 + 2 * fall));
    CHECK(twice.markerTime("bounce2").value_or(0) == Approx(7 - fall));
    CHECK(twice.flightPath()->contacts.size() == 3);
    CHECK(launchWith(thrown + reboundKeys(1, 0.5) + R"(, "radius": 1)", wall).position(0.4).x == Approx(4));
}

TEST_CASE("a slope turns a drop sideways") {
    const auto drop = launchWith(R"("from": [0,10,0], "gravity": 10)" + reboundKeys(1, 1),
                                 among(slab("[0,5,0]", "[2,0,2]", "[0,0,-45]")));
    CHECK(drop.position(9) == Near{{10, 0, 0}});
    CHECK(drop.clock().duration == Approx(2));
}

TEST_CASE("with nothing in the way, rebounds are the hops on the floor, under drag and wind too") {
    const std::string keys =
        R"("from": [0,2,0], "to": [9,0,3], "apex": 3, "drag": 0.4, "wind": [1,0,-2], "fallGravity": 2)";
    const auto level = launchWith(keys + R"(, "bounces": {"count": 3, "restitution": 0.7, "friction": 0.1})");
    const auto rebounding = launchWith(keys + reboundKeys(3, 0.7, 0.1));
    CHECK(rebounding.clock().duration == Approx(level.clock().duration));
    for (int i = 0; i < 50; ++i) {
        CHECK(rebounding.position(0.1 * i) == Near{level.position(0.1 * i), 1e-9});
        checkVelocity(level, 0.1 * i);
    }
    double walked = 0;
    const std::vector<double> breaks = level.trajectory->breaks(0);
    for (std::size_t piece = 1; piece < breaks.size(); ++piece) {
        const auto at = [&](int step) {
            return level.position(std::lerp(breaks[piece - 1], breaks[piece], step / 500.0));
        };
        for (int step = 0; step < 500; ++step)
            walked += glm::distance(at(step), at(step + 1));
    }
    CHECK(level.trajectory->length() == Approx(walked).epsilon(1e-4));
}

TEST_CASE("an aimed launch flies on through its target to its floor, which is never above the target") {
    const std::string keys = R"("from": [0,0,0], "gravity": 10, "duration": 1)" + reboundKeys(0, 1);
    CHECK(launchWith(keys + R"(, "to": [4,5,0])").position(9) == Near{{8, 0, 0}});
    CHECK(launchWith(keys + R"(, "to": [4,-5,0])").position(9) == Near{{4, -5, 0}});
}

TEST_CASE("a body that comes to rest ends, and one that only slides down a wall does not") {
    const std::string drop = R"("from": [0,5,0], "gravity": 10, "floor": -9)";
    const auto rested = launchWith(drop + reboundKeys(100, 0.5), among(slab("[0,-1,0]", "[4,2,4]")));
    CHECK(std::abs(rested.clock().duration - 3) < 1e-3);
    CHECK(rested.flightPath()->bounces.size() < 20);
    CHECK(rested.position(9) == Near{Vec3(0), 1e-5});
    CHECK(
        launchWith(drop + R"(, "velocity": [9,0,0])" + reboundKeys(5, 0), among(slab("[3,0,0]", "[2,40,4]")))
            .position(9) == Near{{2, -9, 0}});
}

TEST_CASE("a straight shot ricochets along the floor, and out of a corner the way it came") {
    const std::string corner = among(slab("[6,0,0]", "[2,2,20]") + "," + slab("[0,0,6]", "[20,2,2]"));
    const auto shot = launchWith(
        R"("from": [0,0,0], "to": [5,0,5], "gravity": 0, "duration": 1)" + reboundKeys(5, 1), corner);
    CHECK(shot.flightPath()->bounces.size() == 2);
    CHECK(shot.position(9) == Near{Vec3(0)});
}

TEST_CASE("nothing leaves a room of sheets or enters what stands in it, at any speed") {
    const std::string room =
        among(concat(slab("[5,5,0]", "[0,11,11]"), ",", slab("[-5,5,0]", "[0,11,11]"), ",",
                     slab("[0,5,5]", "[11,11,0]"), ",", slab("[0,5,-5]", "[11,11,0]"), ",",
                     slab("[0,10,0]", "[11,0,11]"), ",", slab("[3,1,-3]", "[2,2,2]", "[20,30,40]"),
                     R"(, {"name": "ball", "shape": "sphere", "center": [-3,3,3], "radius": 1.5},
        {"name": "post", "shape": "cylinder", "center": [3,2,3], "height": 4})"));
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Vec3 velocity = dice.within(dice.pick({10.0, 300.0, 1e5}));
        const motion::SolvedScene scene = sceneOf(
            concat(R"({"name": "a", "type": "launch", "from": [0,5,0], "velocity": )",
                   printJsonLine(Json::of(velocity)), R"(, "radius": )", dice.pick({0.0, 0.3}),
                   R"(, "drag": )", dice.pick({0.0, 0.5}), reboundKeys(100, dice.pick({0.3, 0.9, 1.0})), "}"),
            room);
        const motion::FlightPath& flightPath = *scene.motions[0]->flightPath();
        CHECK(flightPath.contacts.size() > 3);
        for (const motion::FlightPath::Contact& contact : flightPath.contacts)
            CHECK(glm::clamp(contact.position, Vec3(-5, 0, -5), Vec3(5, 10, 5)) ==
                  Near{contact.position, 1e-9});
        for (const checks::Finding& finding : checks::check(scene))
            FAIL_CHECK(finding.message.english());
    }
}

TEST_CASE("a copy that is varied in speed flies the same dragged arc") {
    const auto volley = launchWith(
        R"("from": [0,0,0], "to": [20,0,0], "apex": 4, "drag": 0.5, "copies": {"count": 2, "vary": {"speed": 0.5}})");
    const double own = volley.timing().clockOf(1).duration;
    CHECK(own != Approx(volley.clock().duration));
    CHECK(volley.position(own / 2, 1) == Near{volley.position(volley.clock().duration / 2)});
}

TEST_CASE("a dragged shot stops at a thin wall when the closed form says") {
    const auto shot = launchWith(
        R"("from": [0,9,0], "gravity": 10, "velocity": [400,0,0], "drag": 2, "stopAt": "obstacles")",
        among(slab("[150,0,0]", "[0,40,4]")));
    CHECK(shot.clock().duration == Approx(std::log(4) / 2).epsilon(1e-8));
}

} // namespace arcline::test
