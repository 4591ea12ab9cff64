#include "support/support.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"

#include <arcline/steering.hpp>

namespace arcline::test {
namespace {

using Target = Surroundings::Target;

Agent agentWith(Steering type, const AgentBody& body = {}) {
    return Agent({body, 0.5, {{.type = type}}});
}

void run(Agent& agent, double seconds, const Target& target = {}) {
    for (int i = 0; i < std::lround(seconds * 60); ++i)
        agent.step({.targets = {&target, 1}});
}

// Of an agent at the origin to a target that goes in a straight line: the least, and when it is first
// within 1.
std::pair<double, double> encounter(Steering type, Target target, const AgentBody& body = {}) {
    Agent agent = agentWith(type, body);
    double least = infinity;
    double met = infinity;
    for (int i = 0; i < 1800; ++i) {
        agent.step({.targets = {&target, 1}});
        target.position += target.velocity / 60.0;
        least = std::min(least, glm::distance(agent.position(), target.position));
        if (least < 1) met = std::min(met, i / 60.0);
    }
    return {least, met};
}

} // namespace

TEST_CASE("seek holds its force between decisions, and moves after it has sped up") {
    Agent agent = agentWith(Steering::Seek, {.mass = 2});
    run(agent, 0.2, {{100, 0, 0}});
    CHECK(agent.velocity() == Near{{0.4, 0, 0}, 1e-12});
    CHECK(agent.position() == Near{{2.0 * 78 / 3600, 0, 0}, 1e-12}); // 78 is the sum of 1 to 12.
    run(agent, 1.0 / 60, {{100, 0, 0}});
    CHECK(agent.forces()[0] == Near{{3.6, 0, 0}, 1e-12});
}

TEST_CASE("the body limits force and speed, stays level, and turns by its blend") {
    Agent agent(
        {{.maxSpeed = 1, .maxForce = 6}, 0.5, {{.type = Steering::Seek, .weight = 3, .maxSpeed = 10}}});
    run(agent, 1.0 / 60, {{100, 0, 0}});
    CHECK(agent.forces()[0] == Near{{30, 0, 0}, 1e-12});
    CHECK(agent.velocity() == Near{{0.1, 0, 0}, 1e-12});
    CHECK(agent.pose().rotation * unitZ == Near{glm::normalize(Vec3(1, 0, 1)), 1e-12});
    run(agent, 2, {{100, 30, 0}});
    CHECK(glm::length(agent.velocity()) <= 1);
    CHECK(agent.position().y == 0);

    Agent flier = agentWith(Steering::Seek, {.planar = false});
    run(flier, 8, {{0, 100, 0}});
    CHECK(flier.pose().rotation * unitZ == Near{unitY});
}

TEST_CASE("without a target an agent coasts, or stops when idle") {
    for (const bool stops : {false, true}) {
        Agent agent = agentWith(Steering::Seek, {.stopWhenIdle = stops});
        run(agent, 0.2, {{0, 0, 100}});
        run(agent, 0.2, {Vec3(std::nan(""))});
        CHECK(agent.velocity() == Near{{0, 0, stops ? 0 : 0.8}, 1e-12});
    }
}

TEST_CASE("flee runs straight away, also from the spot that it is on") {
    Agent agent = agentWith(Steering::Flee);
    run(agent, 10, {{3, 0, 4}});
    CHECK(agent.velocity() == Near{{-2.4, 0, -3.2}});
    Agent startled = agentWith(Steering::Flee, {.heading = 90});
    run(startled, 10);
    CHECK(startled.velocity() == Near{{4, 0, 0}});
}

TEST_CASE("arrive comes to rest on its target without passing it") {
    for (const AgentBody& body : {AgentBody{},
                                  {.maxSpeed = 15},
                                  {.mass = 4},
                                  {.maxForce = 2},
                                  {.mass = 0.3},
                                  {.forceInterval = 0},
                                  {.forceInterval = 0.5}}) {
        Agent agent = agentWith(Steering::Arrive, body);
        double farthest = 0;
        for (int i = 0; i < 1200; ++i) {
            run(agent, 1.0 / 60, {{20, 0, 0}});
            farthest = std::max(farthest, agent.position().x);
        }
        CHECK(farthest < 20.001);
        CHECK(agent.position() == Near{{20, 0, 0}});
        CHECK(agent.velocity() == Near{Vec3(0)});
    }
}

TEST_CASE("pursue cuts off a crossing target sooner than seek") {
    const Target crossing{{-10, 0, 20}, {3, 0, 0}};
    CHECK(encounter(Steering::Pursue, crossing).second < 0.8 * encounter(Steering::Seek, crossing).second);
}

TEST_CASE("evade gives a faster threat a wider berth than flee") {
    const Target threat{{1, 0, -25}, {0, 0, 8}};
    CHECK(encounter(Steering::Evade, threat).first > encounter(Steering::Flee, threat).first + 0.5);
}

TEST_CASE("follow keeps to a path: through a crossing, round laps, and to rest at an open end") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "eight", "type": "path", "curve": "uniform", "closed": true,
         "points": [[0,0,0], [10,0,8], [20,0,0], [10,0,-8], [0,0,0], [-10,0,8], [-20,0,0], [-10,0,-8]]},
        {"name": "road", "type": "path", "curve": "linear", "points": [[5,0,0], [5,0,20], [5,0,20], [25,0,20]]},
        {"name": "post", "type": "path", "points": [[5,0,5]]},
        {"name": "lapper", "type": "agent", "duration": 60, "behaviours": [{"type": "follow", "track": "eight"}]},
        {"name": "driver", "type": "agent", "behaviours": [{"type": "follow", "track": "road"}]},
        {"name": "guard", "type": "agent", "behaviours": [{"type": "follow", "track": "post"}]})");
    const motion::Motion& lapper = *scene.find("lapper");
    double worst = 0;
    int turns = 0;
    for (double time = 0, side = 1; time < 54; time += 0.25) {
        double least = infinity;
        for (int i = 0; i < 1000; ++i)
            least =
                std::min(least, glm::distance(lapper.position(time), scene.motions[0]->position(i / 200.0)));
        worst = std::max(worst, least);
        if (lapper.position(time).x * side > 19) {
            side = -side;
            ++turns;
        }
    }
    CHECK(worst < 0.3);
    CHECK(turns == 4); // Two laps of about 107 at a speed of 4.
    CHECK(scene.find("driver")->position(4).x == doctest::Approx(5).epsilon(0.05));
    CHECK(scene.find("driver")->position(20) == Near{{25, 0, 20}});
    CHECK(scene.find("guard")->position(20) == Near{{5, 0, 5}});
}

TEST_CASE("wander roams both ways, and its seed alone decides where") {
    const auto roam = [](std::uint64_t seed) {
        Agent agent({{}, 0.5, {{.type = Steering::Wander, .seed = seed}}});
        double left = 0;
        double right = 0;
        for (int i = 0; i < 60; ++i) {
            const Vec3 before = agent.forward();
            run(agent, 1);
            const double turn = curves::signedAngle(before, agent.forward(), unitY);
            (turn > 0 ? right : left) += std::abs(turn);
            CHECK(glm::length(agent.velocity()) > 2);
        }
        CHECK(std::min(left, right) > 2);
        return agent.position();
    };
    CHECK(roam(1) == roam(1));
    CHECK(glm::distance(roam(1), roam(2)) > 5);
}

TEST_CASE("separate parts agents within its range, even on one spot, and leaves the rest") {
    std::string tracks =
        R"({"name": "far", "type": "agent", "position": [0,50,0], "behaviours": [{"type": "separate"}]})";
    for (int i = 0; i < 6; ++i)
        tracks += concat(R"(, {"type": "agent", "behaviours": [{"type": "separate"}], "name": "a)", i, "\"}");
    const motion::SolvedScene scene = sceneOf(tracks);
    CHECK(scene.motions[0]->position(20) == Vec3(0, 50, 0));
    for (std::size_t i = 1; i <= 6; ++i) {
        for (std::size_t j = 1; j < i; ++j)
            CHECK(glm::distance(scene.motions[i]->position(5), scene.motions[j]->position(5)) > 2);
    }
}

TEST_CASE("side-on, an agent stays in the XY plane and turns about Z") {
    const motion::SolvedScene scene = sceneOf(
        R"({"name": "a", "type": "agent", "planar": false, "heading": 90, "behaviours": [{"type": "avoid"},
            {"type": "wander", "weight": 0.1}, {"type": "seek", "target": [100,0,0]}]})",
        R"("plane": "xy", "obstacles": [{"name": "o", "shape": "sphere", "center": [10,0,0], "radius": 2}],)");
    const Pose pose = scene.motions[0]->pose(10);
    CHECK(pose.position.x > 20);
    CHECK(std::abs(pose.position.z) < 1e-9);
    CHECK(pose.rotation * unitX == Near{glm::normalize(pose.velocity), 0.01});
}

} // namespace arcline::test
