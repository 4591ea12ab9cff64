#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

motion::Motion crowdWith(std::string_view copies, std::string_view documentKeys = {}) {
    return *sceneOf(
                concat(
                    R"({"name": "a", "type": "path", "duration": 4, "curve": "linear", "points": [[0,0,0],[8,0,0]],
        "markers": [{"name": "half", "point": 0.5}], "copies": {)",
                    copies, "}}"),
                documentKeys)
                .motions[0];
}

double nearestPair(const motion::Motion& motion) {
    double nearest = infinity;
    for (std::size_t a = 0; a < motion.timing().copies; ++a) {
        for (std::size_t b = 0; b < a; ++b)
            nearest = std::min(nearest, glm::distance(motion.position(99, a), motion.position(99, b)));
    }
    return nearest;
}

} // namespace

TEST_CASE("each copy but the first varies its start, speed and size within the limits") {
    const auto even = crowdWith(R"("count": 200, "interval": 0.1, "spread": 2)");
    const auto varied = crowdWith(
        R"("count": 200, "interval": 0.1, "spread": 2, "vary": {"start": 0.5, "speed": 0.2, "scale": 0.3})");
    CHECK(varied.pose(1).position == even.pose(1).position);
    CHECK(varied.pose(1).scale == Vec3(1));
    Vec3 lowest(0);
    Vec3 highest(0);
    for (std::size_t copy = 1; copy < 200; ++copy) {
        const motion::Clock clock = varied.timing().clockOf(copy);
        const Pose half = varied.pose(clock.start + clock.duration / 2, copy);
        CHECK(half.position == Near{even.position(even.timing().clockOf(copy).start + 2, copy), 1e-9});
        CHECK(half.velocity == Near{{8 / clock.duration, 0, 0}, 1e-9});
        CHECK(varied.timing().markersOf(copy)[0].time == doctest::Approx(clock.duration / 2));
        CHECK(varied.position(99, copy) == even.position(99, copy));
        const Vec3 drawn(clock.start - 0.1 * static_cast<double>(copy), 4 / clock.duration - 1,
                         half.scale.y - 1);
        lowest = glm::min(lowest, drawn);
        highest = glm::max(highest, drawn);
    }
    const Vec3 limits(0.5, 0.2, 0.3);
    CHECK(glm::max(limits, glm::max(highest, -lowest)) == limits);
    CHECK(highest - lowest == Near{2.0 * limits, 0.05});
}

TEST_CASE("a faster copy of a launch flies the same arc, and still meets a moving target") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "cart", "type": "path", "duration": 9, "points": [[10,0,0],[10,0,30]]},
        {"name": "post", "type": "launch", "from": [0,0,0], "to": [10,0,0], "speed": 15, "wind": [0,0,2],
         "copies": {"count": 5, "vary": {"speed": 0.5}}},
        {"name": "lead", "type": "launch", "from": [0,0,0], "to": {"track": "cart"}, "duration": 2,
         "copies": {"count": 5, "vary": {"speed": 0.5, "start": 1}}})");
    const motion::Motion& post = *scene.find("post");
    for (std::size_t copy = 1; copy < 5; ++copy) {
        CHECK(post.timing().clockOf(copy).duration != doctest::Approx(post.clock().duration));
        CHECK(post.position(post.timing().clockOf(copy).duration / 3, copy) ==
              Near{post.position(post.clock().duration / 3)});
        const double impact = scene.find("lead")->timing().clockOf(copy).end();
        CHECK(scene.find("lead")->position(impact, copy) == Near{scene.find("cart")->position(impact)});
    }
}

TEST_CASE("a gap keeps copies apart and within their spread, even when they barely fit") {
    struct Crowd {
        const char* keys;
        const char* documentKeys;
        double reach;
    };
    for (const Crowd& crowd :
         {Crowd{R"("count": 60, "spread": 3)", "", 3}, Crowd{R"("count": 150, "spread": 3.01)", "", 3.01},
          Crowd{R"("count": 36, "spread": 3.01)", R"("plane": "xy",)", 3.01},
          Crowd{R"("count": 7, "spread": [3.01,0,0])", "", 3.01},
          Crowd{R"("count": 9, "spread": 2, "offsets": [[0,0,0],[0.2,0,0]])", "", 2.2}}) {
        INFO(crowd.keys);
        const auto spaced = crowdWith(concat(crowd.keys, R"(, "gap": 1)"), crowd.documentKeys);
        REQUIRE(spaced.status.solved());
        CHECK(nearestPair(spaced) >= 1);
        CHECK(nearestPair(crowdWith(crowd.keys, crowd.documentKeys)) < 1);
        for (std::size_t copy = 0; copy < spaced.timing().copies; ++copy)
            CHECK(glm::distance(spaced.position(99, copy), spaced.position(99)) <= crowd.reach);
    }
}

TEST_CASE("a gap that cannot be met says how many copies fit") {
    CHECK(mentions(crowdWith(R"("count": 100000, "spread": [2.5,0,0], "gap": 1)").status.reason.english(),
                   R"(only 5 of its 100000 copies fit with a "gap" of 1)"));
    CHECK(mentions(crowdWith(R"("count": 3, "gap": 1)").status.reason.english(), "only 1 of its 3"));
    CHECK(crowdWith(R"("count": 100000, "spread": 60, "gap": 1)").status.solved());
}

TEST_CASE("the fish of the shoal template stay a metre apart") {
    const auto opened = motion::open(sourceFile("assets/examples/shoal.json"));
    REQUIRE(static_cast<bool>(opened));
    const motion::Motion& fish = *opened->scene.motions.at(0);
    REQUIRE(fish.timing().copies == 24);
    double nearest = infinity;
    for (int step = 0; step < 200; ++step) {
        std::vector<Vec3> places;
        for (std::size_t copy = 0; copy < fish.timing().copies; ++copy) {
            const Vec3 place = fish.position(0.12 * step, copy);
            for (const Vec3& other : places)
                nearest = std::min(nearest, glm::distance(place, other));
            places.push_back(place);
        }
    }
    CHECK(nearest >= 1);
}

} // namespace arcline::test
