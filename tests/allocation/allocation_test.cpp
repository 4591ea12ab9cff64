#include "allocation/counting_new.hpp"
#include "base/text.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {

TEST_CASE("finding, sampling and querying crossings allocate nothing") {
    for (const std::string file :
         {"document/every_key", "reference/curves", "reference/camera", "reference/feed", "reference/timing",
          "reference/launch-linked", "reference/instances", "reference/sequences"}) {
        INFO(file);
        const std::size_t beforeLoading = allocationCount();
        const Result<Scene> scene = load(sourceFile(concat("tests/", file, ".json")));
        REQUIRE(static_cast<bool>(scene));
        REQUIRE(allocationCount() > beforeLoading + 100);

        Vec3 sum(0);
        const std::size_t before = allocationCount();
        for (const Track& listed : scene->tracks()) {
            const Track& track = *scene->find(listed.name());
            for (int frame = -10; frame < 200; ++frame) {
                const double time = frame / 10.0;
                sum += track.position(time) + track.position(time, 1) + track.pose(time).velocity +
                       track.pose(time, 1).scale;
                for (const Crossing& crossing : track.crossings(time, 10 - time))
                    sum.x += crossing.time;
            }
        }
        const std::size_t after = allocationCount();
        CHECK(after == before);
        CHECK(isFinite(sum));
    }
}

TEST_CASE("firing and flying a missile allocate nothing") {
    const std::size_t before = allocationCount();
    Missile missile({{.lead = true}}, Vec3(0), {0, 0, 30});
    missile.advance(0.5, {1, 0, 30});
    missile.advance(9, [](double time) { return Vec3(std::sin(time), 0, 30); });
    const std::size_t after = allocationCount();
    CHECK(after == before);
    CHECK(missile.state() == Missile::State::Hit);
}

TEST_CASE("stepping an agent allocates nothing") {
    AgentSettings settings;
    for (int type = 0; type <= static_cast<int>(Steering::Avoid); ++type)
        settings.behaviours.push_back({.type = static_cast<Steering>(type), .layers = {"rocks"}});
    Agent agent(settings);
    const Obstacles obstacles(std::vector<Obstacle>{{.center = {0, 0, 1}, .layer = "rocks"}});
    const std::vector<Vec3> path{unitZ, 20.0 * unitZ};
    const std::vector<Surroundings::Target> targets(9, {.position = path[1], .path = path});
    const Surroundings::Neighbour neighbour{unitX, 1};
    const std::size_t before = allocationCount();
    for (int step = 0; step < 600; ++step)
        agent.step({targets, {&neighbour, 1}, 0, &obstacles});
    const std::size_t after = allocationCount();
    CHECK(after == before);
    CHECK(agent.position().z > 5);
}

TEST_CASE("solving a shot allocates nothing, hit or miss") {
    int hits = 0;
    const std::size_t before = allocationCount();
    for (const double speed : {-1.0, 5.0, 50.0}) {
        for (const Vec3& drift : {Vec3(0), unitX}) {
            hits += solve({.to = {40, 0, 0}, .targetVelocity = drift, .gravity = 10, .speed = speed}) ? 1 : 0;
            hits += solve({.to = {40, 9, 0}, .gravity = 10, .angle = speed, .wind = drift}) ? 1 : 0;
            hits += forPhysics(solve({.to = {40, 9, 0}, .gravity = 10, .speed = speed, .drag = 0.1}).flight,
                               {PhysicsEngine::Rapier})
                        ? 1
                        : 0;
        }
    }
    const std::size_t after = allocationCount();
    CHECK(after == before);
    CHECK(hits == 6);
}

TEST_CASE("ten times the points take about ten times the memory, and all is given back") {
    const auto bytesFor = [](int count) {
        Dice dice(6);
        std::string points = "[0, 0, 0]";
        for (int i = 1; i < count; ++i)
            points += ", " + printJsonLine(Json::of(unitX * (8.0 * i) + dice.within(5)));
        const std::string text =
            documentText(concat(R"({"name": "a", "type": "path", "points": [)", points, "]}"));
        const Result<Scene> first = parse(text); // The reader's tables are made once and stay.
        const std::size_t before = bytesInUse();
        std::size_t loaded = 0;
        if (const Result<Scene> scene = parse(text)) loaded = bytesInUse();
        const std::size_t after = bytesInUse();
        CHECK(after == before);
        return static_cast<double>(loaded - before);
    };
    const double ratio = bytesFor(5000) / bytesFor(500);
    CHECK(ratio > 8);
    CHECK(ratio < 12);
}

} // namespace arcline::test
