#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

std::vector<Vec3> flyingIn(Gun& gun) {
    std::vector<glm::vec3> places(gun.capacity());
    places.resize(gun.positions(places));
    return {places.begin(), places.end()};
}

} // namespace

TEST_CASE("a gun fires from and at what the game gives, and a burst inside a step is on its way") {
    const motion::SolvedScene scene = sceneOf(
        R"({"name": "e", "type": "emitter", "from": [0,0,0], "aim": [0,0,9], "start": 7, "bursts": 3, "interval": 1, "lifetime": 2.2})");
    Gun gun{Track(*scene.motions[0])};
    CHECK(flyingIn(gun).empty());
    gun.advance(0, {.aim = Vec3(5, 0, 0)});
    gun.advance(1.5, {.from = Vec3(9, 0, 9)});
    CHECK(flyingIn(gun).at(0) == Near{{15, 0, 0}});
    CHECK(flyingIn(gun).at(1) == Near{{4, 0, 9}});
    CHECK(gun.pose(1).rotation * unitZ == Near{-unitX});
    gun.advance(1);
    REQUIRE(gun.count() == 2);
    CHECK(flyingIn(gun)[1] == Near{{0, 0, 5}});
    CHECK(gun.copy(1) == 2);
    gun.advance(9);
    CHECK(gun.finished());
    gun.restart();
    gun.advance(0.5);
    gun.ceaseFire();
    gun.advance(1);
    CHECK(gun.count() == 1);
}

TEST_CASE("a hail of scattered speeds is placed where its poses are, at corners too") {
    const motion::SolvedScene scene = motion::open(sourceFile("tests/ports/hail.json"))->scene;
    Gun gun{Track(*scene.find("hail"))};
    for (int step = 0; step < 8; ++step) {
        gun.advance(0.27);
        const std::vector<Vec3> places = flyingIn(gun);
        REQUIRE(places.size() > 100);
        double worst = 0;
        for (std::size_t index = 0; index < places.size(); ++index)
            worst = std::max(worst, glm::distance(places[index], gun.pose(index).position));
        CHECK(worst < 2e-4);
    }
}

TEST_CASE("a gun's indices hold while shots are removed") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "e", "type": "emitter", "from": [0,0,0], "count": 6})");
    Gun gun{Track(*scene.motions[0])};
    gun.advance(1);
    const std::vector<Vec3> before = flyingIn(gun);
    for (const std::size_t index : {1U, 3U, 3U, 4U, 99U})
        gun.remove(index);
    CHECK(gun.count() == 3);
    CHECK(!gun.pose(3).visible);
    CHECK(flyingIn(gun) == std::vector{before[0], before[2], before[5]});
    std::array<glm::vec3, 2> few{};
    CHECK(gun.positions(few) == 2);
}

TEST_CASE("a gun's shots stop at obstacles only if it fires as designed") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "e", "type": "emitter", "from": [0,0,0], "stopAt": "obstacles"})",
                R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [0,0,6], "radius": 1}],)");
    for (const double x : {0.0, 5.0}) {
        Gun gun{Track(*scene.motions[0])};
        gun.advance(1, {.from = Vec3(x, 0, 0)});
        CHECK(gun.count() == (x == 0 ? 0 : 1));
    }
}

TEST_CASE("a looping gun takes steps of any length, and a flight that fills its lap gives way to the next") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "boss", "type": "path", "duration": 2, "loop": "repeat", "points": [[0,0,0],[8,0,0]]},
        {"name": "e", "type": "emitter", "from": {"track": "boss"}, "at": "start", "count": 3, "lifetime": 2})");
    Gun gun{Track(*scene.find("e"))};
    for (const double seconds : {0.0, 2.0, 0.5, 1.5, 1e6, -1.0, std::nan(""), 0.25, 1e300, 1.0}) {
        gun.advance(seconds);
        CHECK(gun.count() <= 3);
        if (gun.time() < 1e7)
            CHECK(glm::length(gun.pose(0).position - Vec3(gun.pose(0).position.x, 0, 0)) ==
                  doctest::Approx(10 * std::fmod(gun.time(), 2)));
    }
    Gun none{Track(*scene.find("boss"))};
    none.advance(1);
    CHECK((none.finished() && flyingIn(none).empty()));
}

} // namespace arcline::test
