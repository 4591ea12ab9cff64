#include "support/support.hpp"

#include "base/text.hpp"
#include "checks/checks.hpp"
#include "export/export.hpp"
#include "motion/agent/agent.hpp"
#include "motion/build/open.hpp"

#include <arcline/arcline.hpp>

#include <algorithm>

namespace arcline::test {
namespace {

using motion::Motion;
using motion::SolvedScene;

constexpr std::string_view rock =
    R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [0.2,0,10], "radius": 2}],)";

std::string agent(std::string_view name, std::string_view behaviours, std::string_view keys = {}) {
    return concat(R"({"type": "agent", "name": ")", name, "\", ", keys, R"("behaviours": [)", behaviours,
                  "]}");
}

std::string towards(std::string_view type, std::string_view track) {
    return concat(R"({"type": ")", type, R"(", "target": {"track": ")", track, "\"}}");
}

const std::string car = agent("car", R"({"type": "arrive", "target": [0,0,20]}, {"type": "avoid"})");
const std::string separate = R"({"type": "separate"})";
const std::string shell =
    R"({"name": "shell", "type": "launch", "start": 2, "from": {"track": "a"}, "to": [30,0,0],
        "gravity": 10, "duration": 2})";

doc::Agent& editAgent(doc::Document& document, std::string_view name) {
    return *document.edit(document.find(name)->id).as<doc::Agent>();
}

void checkSameAsFresh(const doc::Document& document, const SolvedScene& previous) {
    const SolvedScene rebuilt = motion::build(document, &previous);
    const SolvedScene fresh = motion::build(document);
    CHECK(!rebuilt.stale);
    for (std::size_t i = 0; i < fresh.motions.size(); ++i)
        CHECK(rebuilt.motions[i]->position(5) == fresh.motions[i]->position(5));
}

} // namespace

TEST_CASE("a track is a recording of the live class, and rests before and after it") {
    const std::string text = documentText(
        agent(
            "a",
            R"({"type": "seek", "target": [0,0,40]}, {"type": "wander", "enabled": false}, {"type": "avoid"})",
            R"("start": 3, "duration": 6, "heading": 30,)"),
        rock);
    const Result<Scene> scene = parse(text);
    REQUIRE(static_cast<bool>(scene));
    const Track& track = *scene->find("a");
    Agent live(scene->agent("a").value_or(AgentSettings{}));
    const Obstacles obstacles(std::vector<Obstacle>{{.center = {0.2, 0, 10}, .radius = 2}});
    const Surroundings::Target goal{{0, 0, 40}};
    CHECK(track.pose(0).rotation * unitZ == Near{{0.5, 0, std::sqrt(0.75)}, 1e-12});
    for (int step = 1; step <= 360; ++step) {
        live.step({.targets = {&goal, 1}, .obstacles = &obstacles});
        const Pose pose = track.pose(3 + step / 60.0);
        CHECK(pose.position == Near{live.position(), 1e-9});
        CHECK(pose.velocity == Near{live.velocity(), 1e-9});
        CHECK(pose.rotation * unitZ == Near{live.forward(), 1e-9});
    }
    CHECK(track.pose(50).position == live.position());
    CHECK(track.pose(50).velocity == Vec3(0));
}

TEST_CASE("an agent tells what it last decided") {
    const SolvedScene scene = sceneOf(car, rock);
    const auto at = [&](double time) {
        return agentAt(*scene.motions[0], time).value_or(motion::AgentDecision{});
    };
    CHECK(at(-1).forces.empty());
    CHECK(at(21).forces.empty());
    CHECK(at(0.19).forces == std::vector{Vec3(0, 0, 4), Vec3(0)});
    CHECK(at(0.2).forces.at(0) == Near{{0, 0, 3.2}});
    CHECK(at(0).feelers.at(0).to == Vec3(0, 0, 5));
    CHECK(at(1.4).feelers.at(0).hit);
    CHECK(glm::distance(at(1.4).feelers.at(0).to, Vec3(0.2, 0, 10)) == doctest::Approx(2.5));
    CHECK(at(20).forces.size() == 2);
}

TEST_CASE("agents read each other's previous step, whatever their order") {
    const std::string a = agent("a", towards("seek", "b"), R"("position": [-10,0,0],)");
    const std::string b = agent("b", towards("seek", "a"), R"("position": [10,0,0],)");
    const SolvedScene scene = sceneOf(concat(a, ",", b));
    CHECK(scene.find("a")->position(2).x > -6);
    CHECK(scene.find("a")->position(7) == -scene.find("b")->position(7));
    CHECK(sceneOf(concat(b, ",", a)).find("a")->position(7) == scene.find("a")->position(7));
}

TEST_CASE("agents with other starts and durations are seen where they rest") {
    const SolvedScene scene = sceneOf(concat(
        agent("early", towards("arrive", "late"), R"("duration": 15,)"), ",",
        agent("late", towards("flee", "early"), R"("start": 1e6, "duration": 1, "position": [0,0,10],)"), ",",
        agent("shy", separate, R"("start": 100.005, "position": [1,0,10],)")));
    CHECK(scene.find("early")->position(15) == Near{{0, 0, 10}});
    CHECK(scene.find("late")->position(1e6 + 1).z > 11);
    CHECK(scene.find("shy")->position(100) == Vec3(1, 0, 10));
    CHECK(scene.find("shy")->position(102).x > 3);
}

TEST_CASE("an agent may wait for a launch from another, also when both separate") {
    const SolvedScene scene = sceneOf(
        concat(agent("b", concat(towards("arrive", "shell"), ",", separate), R"("position": [0,0,-1],)"), ",",
               shell, ",", agent("a", concat(R"({"type": "arrive", "target": [0,0,10]},)", separate)), ",",
               agent("c", separate, R"("position": [0.5,0,0],)")));
    CHECK(scene.find("shell")->position(2) == Near{scene.find("a")->position(2), 1e-9});
    CHECK(scene.find("b")->position(20) == Near{{30, 0, 0}, 0.01});
    CHECK(scene.find("c")->position(5).x > 3);
    CHECK(agentAt(*scene.find("b"), 0).value_or(motion::AgentDecision{}).forces.at(1).z < -6);
}

TEST_CASE("a feed, an instance and a camera may read an agent, and another agent them") {
    const SolvedScene scene =
        sceneOf(concat(agent("last", towards("arrive", "echo"), R"("duration": 40,)"), R"(,
        {"name": "echo", "type": "instance", "of": "heard", "offset": [7,0,0]},
        {"name": "heard", "type": "feed", "source": {"track": "car"}},
        {"name": "view", "type": "camera", "targets": ["car", "last"]},)",
                       car));
    CHECK(scene.find("last")->position(40) == Near{{7, 0, 20}, 0.1});
    CHECK(scene.find("view")->status.solved());
}

TEST_CASE("a cycle through another type of track is an error that names its tracks") {
    const Expected<motion::Opened> opened =
        motion::openText(documentText(concat(agent("a", towards("seek", "b")), ",",
                                             agent("b", towards("evade", "shell")), ",", shell)),
                         "t");
    REQUIRE(!opened);
    for (const char* word : {"cycle", "\"a\"", "\"b\"", "\"shell\""})
        CHECK(opened.error().message.english().find(word) != std::string::npos);
}

TEST_CASE("a rebuild keeps the agents that an edit cannot reach, and no others") {
    const SolvedScene scene =
        sceneOf(concat(car, ",", agent("shy", separate, R"("position": [1,0,3],)"), ",",
                       agent("other", R"({"type": "wander"})", R"("position": [2,0,3],)")),
                rock);
    doc::Document document = scene.document;
    editAgent(document, "other").position.x = 1.5;
    CHECK(motion::build(document, &scene).motions[0] == scene.motions[0]);
    checkSameAsFresh(document, scene);
    document = scene.document;
    document.tracks.pop_back();
    checkSameAsFresh(document, scene);
    checkSameAsFresh(scene.document, motion::build(document));
    document = scene.document;
    document.obstacles[0].center.x = -1;
    checkSameAsFresh(document, scene);
}

TEST_CASE("without simulating, or when stopped, the earlier trail stays and is stale") {
    const SolvedScene scene = sceneOf(concat(agent("a", R"({"type": "wander"})"), ",", shell));
    doc::Document document = scene.document;
    editAgent(document, "a").duration = 30;
    editAgent(document, "a").maxSpeed = 1;
    const std::atomic<bool> stop = true;
    for (const motion::BuildOptions& options : {motion::BuildOptions{.simulate = false}, {.stop = &stop}}) {
        const SolvedScene held = motion::build(document, &scene, options);
        CHECK((held.stale && held.motions[0]->stale && held.motions[1]->stale));
        CHECK(held.motions[0]->clock().duration == 30);
        CHECK(held.motions[0]->position(25) == scene.motions[0]->position(20));
        CHECK(motion::build(document, nullptr, options).motions[0]->position(5) == Vec3(0));
        checkSameAsFresh(document, held);
    }
    std::atomic<double> progress = 0;
    CHECK(!motion::build(scene.document, &scene, {.simulate = false}).stale);
    motion::build(document, &scene, {.progress = &progress});
    CHECK(progress.load() == 1);
}

TEST_CASE("too many steps are refused, in one agent or in all") {
    const SolvedScene one = sceneOf(concat(agent("a", "", R"("duration": 1e8,)"), ",", car));
    CHECK(one.motions[0]->status.reason.english().find("at most 14400 s") != std::string::npos);
    CHECK(one.motions[1]->status.solved());
    doc::Document document = one.document;
    editAgent(document, "a").duration = 14'400;
    for (int i = 0; i < 12; ++i)
        document.add({.id = doc::newId(), .name = concat(i), .body = document.tracks[0]->body});
    const SolvedScene all = motion::build(document, nullptr, {.simulate = false});
    for (const std::size_t index : {0, 1, 13})
        CHECK(all.motions[index]->status.reason.english().find("together") != std::string::npos);
}

TEST_CASE("sliding round an obstacle is no collision, starting in one is, and limits are the body's own") {
    const auto findings = [](std::string_view keys, std::string_view obstacles) {
        return checks::check(sceneOf(agent("a", R"({"type": "seek", "target": [0,0,20]})", keys), obstacles));
    };
    CHECK(findings("", rock).empty());
    CHECK(findings(R"("position": [0,0,9],)", rock).at(0).kind == checks::Finding::Kind::Collision);
    CHECK(findings(R"("limits": {"speed": 4, "acceleration": 8},)", "").empty());
    CHECK(findings(R"("limits": {"speed": 3},)", "").at(0).other == "speed");
}

TEST_CASE("an agent exports as a clip of far fewer keys than steps") {
    const SolvedScene scene = sceneOf(car, rock);
    const Expected<exchange::Exported> exported = exchange::exportScene(scene, {});
    REQUIRE(static_cast<bool>(exported));
    CHECK(exported->keys < 100);
    const Result<Clip> clip = parseClip(exported->bytes);
    REQUIRE(static_cast<bool>(clip));
    for (double time = -1; time < 21; time += 0.0173)
        CHECK(clip->tracks()[0].position(time) == Near{scene.motions[0]->position(time)});
}

TEST_CASE("a fitted path is valid, short, near the trail and on time") {
    const SolvedScene scene = sceneOf(
        concat(
            car, ",", agent("still", ""), ",", agent("roamer", R"({"type": "wander"})", R"("start": 2,)"),
            ",", agent("bouncer", R"({"type": "seek", "target": [3,0,0]})"), ",",
            agent("brief", R"({"type": "wander"})", R"("duration": 0.001,)"), ",",
            R"({"name": "halting", "type": "path", "duration": 20, "points": [{"position": [0,0,0], "wait": 2},
                   {"position": [-4,0,0], "wait": 12}, [-9,0,3]]},)",
            agent("tail", towards("arrive", "halting"))),
        rock);
    for (const auto& source : scene.motions) {
        CAPTURE(source->track->name);
        const doc::Path path = fitPath(*source, 0.05);
        CHECK(path.points.size() <= 30); // For 1,200 steps. The bouncer needs one at each turn.
        doc::Document document;
        document.add({.id = doc::newId(), .name = "fitted", .body = path});
        const std::shared_ptr<const Motion> fitted = motion::build(document).motions[0];
        REQUIRE_MESSAGE(fitted->status.solved(), fitted->status.reason.english());
        const motion::Clock& clock = source->clock();
        CHECK(fitted->clock().duration == doctest::Approx(clock.duration));
        for (const doc::Point& point : path.points) {
            const double time = point.arrive.value_or(0);
            CHECK(fitted->position(time) == Near{source->position(clock.start + time), 1e-6});
        }
        std::vector<Vec3> dots;
        for (int i = 0; i <= 6000; ++i)
            dots.push_back(fitted->position(clock.duration * i / 6000));
        for (int i = 0; i <= 50; ++i) {
            const Vec3 place = source->position(clock.start + clock.duration * i / 50);
            CHECK(std::ranges::any_of(dots, [&](const Vec3& dot) { return dot == Near{place, 0.05}; }));
        }
    }
}

} // namespace arcline::test
