#include "support/dice.hpp"
#include "support/support.hpp"

#include "curves/grid.hpp"
#include "curves/rotation.hpp"

#include <arcline/steering.hpp>

#include <algorithm>

namespace arcline::test {
namespace {

using Shape = Obstacle::Shape;
using Layout = std::vector<Obstacle>;

double clearanceOf(const Layout& layout, const Vec3& point) {
    double least = infinity;
    for (const Obstacle& one : layout) {
        using Form = curves::Solid::Shape;
        const curves::Solid solid =
            one.shape == Shape::Box ? curves::Solid{Form::Box, one.center, one.size / 2.0, one.rotation}
            : one.shape == Shape::Sphere
                ? curves::Solid{Form::Sphere, one.center, Vec3(one.radius)}
                : curves::Solid{Form::Cylinder, one.center, {one.radius, one.height / 2, 0}};
        least = std::min(least, solid.clearance(point).distance);
    }
    return least;
}

struct Outcome {
    bool reached = false;
    double clearance = infinity;
    Vec3 last{0};
};

const AgentSettings avoider{{}, 0.5, {{.type = Steering::Seek}, {.type = Steering::Avoid}}};

// For 20 s, or until it is within 1 of a goal 40 away.
Outcome cross(const Layout& layout, const AgentSettings& settings = avoider) {
    const Obstacles obstacles(layout);
    const Surroundings::Target goal{{0, 0, 40}};
    Agent agent(settings);
    Outcome outcome;
    for (int i = 0; i < 1200 && !outcome.reached; ++i) {
        agent.step({.targets = {&goal, 1}, .obstacles = &obstacles});
        outcome = {glm::distance(agent.position(), goal.position) < 1,
                   std::min(outcome.clearance, clearanceOf(layout, agent.position())), agent.position()};
    }
    return outcome;
}

void checkPasses(const Layout& layout) {
    const Outcome outcome = cross(layout);
    CHECK(outcome.reached);
    CHECK(outcome.clearance >= 0.5);
}

Layout fieldOf(Dice& dice) {
    Layout field;
    for (int tries = 0; field.size() < 12; ++tries) {
        if (tries % 1000 == 0) field.clear();
        const Obstacle rock{.center = {dice.between(-8, 8), 0, dice.between(5, 35)},
                            .radius = dice.between(1, 2.5)};
        if (clearanceOf(field, rock.center) >= rock.radius + 2) field.push_back(rock);
    }
    return field;
}

} // namespace

TEST_CASE("head-on, an agent goes right of a sphere and past it") {
    const motion::SolvedScene scene = sceneOf(
        R"({"name": "a", "type": "agent", "behaviours": [{"type": "seek", "target": [0,0,20]}, {"type": "avoid"}]})",
        R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [0,0,10], "radius": 2}],)");
    double least = infinity;
    for (int step = 0; step <= 1200; ++step) {
        const Vec3 position = scene.motions[0]->position(step / 60.0);
        least = std::min(least, glm::distance(position, Vec3(0, 0, 10)));
        if (step < 400 && std::abs(position.z - 10) < 0.1) CHECK(position.x > 2.4);
    }
    CHECK(least >= 2.5);
    CHECK(scene.motions[0]->position(20).z > 12.5);
}

TEST_CASE("avoid pushes with its gain to the side of the hit, on its layers, and not beyond the target") {
    const auto push = [](const Vec3& center, const Vec3& goal, std::vector<std::string> layers) {
        const Obstacles obstacles(Layout{{.center = center, .layer = "rocks"}});
        const Surroundings::Target target{goal};
        Agent agent({{}, 0.5, {{}, {.type = Steering::Avoid, .gain = 7, .layers = std::move(layers)}}});
        agent.step({.targets = {&target, 1}, .obstacles = &obstacles});
        CHECK(agent.feelers()[0].hit == (agent.forces()[1] != Vec3(0)));
        return agent.forces()[1];
    };
    CHECK(push({0, 0, 5}, {0, 0, 20}, {}) == Vec3(7, 0, 0));
    CHECK(push({1.4, 0, 5}, {0, 0, 20}, {"trees", "rocks"}) == Vec3(-7, 0, 0));
    CHECK(push({1.6, 0, 5}, {0, 0, 20}, {}) == Vec3(0));
    CHECK(push({0, 0, 6.6}, {0, 0, 20}, {}) == Vec3(0));
    CHECK(push({0, 0, 5}, {0, 0, 20}, {"trees"}) == Vec3(0));
    CHECK(push({0, 0, 5}, {0, 0, 3}, {}) == Vec3(0));
}

TEST_CASE("seek and avoid pass a sphere or a box dead ahead, and a row with gaps of 1.5") {
    Dice dice(6);
    for (int i = 0; i < 30; ++i) {
        CAPTURE(i);
        const Vec3 center(0, 0, dice.between(8, 32));
        checkPasses({{.center = center, .radius = dice.between(0.3, 6)}});
        checkPasses({{.shape = Shape::Box,
                      .center = center,
                      .size = {dice.between(1, 14), 4, dice.between(0.2, 8)}}});
        const double radius = dice.between(0.5, 3);
        const double pitch = 2 * radius + 1.5;
        const double shift = i % 2 == 0 ? 0 : dice.between(0, pitch);
        for (const Shape shape : {Shape::Sphere, Shape::Box}) {
            Layout row;
            for (int k = -6; k <= 6; ++k)
                row.push_back({shape, center + unitX * (shift + k * pitch), radius, 2, Vec3(2 * radius)});
            checkPasses(row);
        }
    }
}

TEST_CASE("in three dimensions, avoid goes over an obstacle that it hits above the centre") {
    const Outcome outcome =
        cross({{.center = {0, -0.5, 30}, .radius = 3}}, {{.planar = false}, 0.5, avoider.behaviours});
    CHECK(outcome.reached);
    CHECK(outcome.last.x == 0);
    CHECK(outcome.last.y > 0);
}

TEST_CASE("seek and avoid cross 18 of 20 fields of spheres, and 10 without touching any") {
    for (std::uint64_t batch = 0; batch < 5; ++batch) {
        Dice dice(batch);
        int reached = 0;
        int untouched = 0;
        for (int i = 0; i < 20; ++i) {
            const Outcome outcome = cross(fieldOf(dice));
            CHECK(outcome.clearance >= 0.5);
            reached += outcome.reached ? 1 : 0;
            untouched += outcome.reached && outcome.clearance > 0.501 ? 1 : 0;
        }
        CHECK(reached >= 18);
        CHECK(untouched >= 10);
    }
}

TEST_CASE("no step ends inside an obstacle, in a heap of any shapes and from a start within it") {
    Dice dice(1);
    for (int i = 0; i < 40; ++i) {
        CAPTURE(i);
        Layout heap;
        for (int k = 0; k < 12; ++k)
            heap.push_back({dice.pick({Shape::Sphere, Shape::Cylinder, Shape::Box}),
                            dice.within(1) * Vec3(4, 1.5, 10) + Vec3(0, 0, 6), dice.between(0.3, 3),
                            dice.between(1, 4), dice.within(2) + 2.1, curves::fromEuler(dice.within(180))});
        const AgentBody body{.maxSpeed = dice.pick({4.0, 60.0}), .planar = i % 2 == 0};
        CHECK(cross(heap, {body, 0.5, {{}}}).clearance >= 0.5);
    }
}

TEST_CASE("a fast agent does not cross a thin wall, and a level one stays level") {
    const Layout wall{{.shape = Shape::Box, .center = {0, 0, 20}, .size = {50, 4, 0.01}}};
    CHECK(cross(wall, {{.maxSpeed = 300, .maxForce = 3000, .mass = 0.2}, 0.5, {{}}}).last ==
          Near{{0, 0, 19.495}});
    const Outcome past = cross({{.center = {0.3, -1.5, 10}, .radius = 2}}, {{}, 0.5, {{}}});
    CHECK(past.reached);
    CHECK(past.last.y == 0);
}

TEST_CASE("an agent on a floor stands on it, and its feeler ignores it") {
    const Layout floor{{.shape = Shape::Box, .center = {0, -1, 0}, .size = {200, 2, 200}}};
    CHECK(cross(floor).last.y == doctest::Approx(0.5));
    AgentSettings standing = avoider;
    standing.body.position.y = 0.5;
    CHECK(cross(floor, standing).reached);
    CHECK(cross(floor, standing).last.x == 0);
}

TEST_CASE("the grid finds just the boxes that meet a query, each once") {
    using Box = curves::Grid::Box;
    Dice dice(2);
    const auto anyBox = [&] {
        return Box::around(dice.within(20), glm::abs(dice.within(dice.pick({0.0, 2.0, 5.0, 40.0}))));
    };
    std::vector<Box> boxes(400);
    std::ranges::generate(boxes, anyBox);
    curves::Grid grid;
    grid.assign(boxes, 3);
    for (int i = 0; i < 200; ++i) {
        const Box query = anyBox();
        std::vector<int> counts(boxes.size());
        grid.near(query, [&](std::size_t index) { ++counts[index]; });
        CHECK(std::ranges::equal(
            counts, boxes, [&](int count, const Box& box) { return count == (box.meets(query) ? 1 : 0); }));
    }
}

} // namespace arcline::test
