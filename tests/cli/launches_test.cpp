// The export for physics engines. scripts/release/physics gives it to the real ones.
#include "cli/command.hpp"

#include <map>

namespace arcline::test {
namespace {

using doctest::Approx;

constexpr std::string_view twentyMetres =
    R"({"name": "lob", "type": "launch", "from": [0,0,0], "to": [20,0,0], "gravity": 10, "duration": 2})";

Outcome exportLaunches(const Level& level, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"export", level.file, "--to", "launches", "-o", "-"});
    return arcline(options);
}

Json firstLaunch(const Level& level, std::vector<std::string> options = {}) {
    return exportLaunches(level, std::move(options)).json()["launches"].items.at(0);
}

// Each engine's step, as its source has it.
void stepBody(std::string_view engine, Vec3& x, Vec3& v, const Vec3& g, double d, double h) {
    const int parts = engine == "box2d3" || engine == "rapier" ? 4 : 1;
    const double q = h / parts;
    for (int part = 0; part < parts; ++part) {
        if (engine == "unity" || engine == "jolt") v = (v + g * q) * (1 - d * q);
        if (engine == "box2d" || engine == "unity2d") v = (v + g * q) / (1 + d * q);
        if (engine == "box2d3") v = v / (1 + d * q) + g * q;
        if (engine == "godot") v = v * (1 - d * q) + g * q;
        if (engine == "bullet" || engine == "cannon") v = v * std::pow(1 - d, q) + g * q;
        if (engine == "rapier" || engine == "euler") v += g * q;
        x += v * q;
    }
    if (engine == "rapier") v /= 1 + d * h;
}

Vec3 landingOf(const Json& launch, std::string_view engine, double step) {
    Vec3 position = vectorOf(launch["from"]);
    Vec3 velocity = vectorOf(launch["velocity"]);
    for (double left = launch["duration"].number;; left -= step) {
        const Vec3 before = position;
        stepBody(engine, position, velocity, -unitY * launch["gravity"].number, launch["damping"].number,
                 step);
        if (left <= step) return glm::mix(before, position, left / step);
    }
}

} // namespace

TEST_CASE("falls-short: the velocity allows for the engine's steps and its default damping") {
    const Level level(twentyMetres);
    const Json godot = firstLaunch(level, {"--physics", "godot"});
    CHECK(vectorOf(godot["velocity"]) == Near{{11.0434, 10.4341, 0}, 1e-4});
    CHECK(godot["damping"].number == 0.1);
    CHECK(godot["deviation"].number == Approx(0.5).epsilon(0.05));
    for (const auto& options :
         std::vector<std::vector<std::string>>{{}, {"--physics", "none"}, {"--physics", "unreal"}}) {
        CHECK(vectorOf(firstLaunch(level, options)["velocity"]) == Vec3(10, 10, 0));
        CHECK(firstLaunch(level, options)["deviation"].number == 0);
    }
    const Level shorter(
        R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [12,0,0], "gravity": 10, "duration": 1.5})");
    CHECK(vectorOf(firstLaunch(shorter, {"--physics", "euler"})["velocity"]) == Near{{8, 7.5833, 0}, 1e-4});
    CHECK(vectorOf(firstLaunch(shorter, {"--physics", "rapier"})["velocity"]) == Near{{8, 7.5208, 0}, 1e-4});
}

TEST_CASE("stepped as each engine steps it, every launch is on its target in time") {
    const Level level(concat(twentyMetres, R"(,
        {"name": "still air", "type": "launch", "from": [1,2,3], "to": [-9,4,8], "apex": 3, "drag": 0},
        {"name": "dragged", "type": "launch", "from": [0,1,0], "to": [22,0,5], "speed": 30, "drag": 0.4,
         "wind": [0,0,3], "fallGravity": 2, "copies": {"count": 2, "interval": 0.5, "spread": 2}})"));
    const std::map<std::string, double> dampings{
        {"unity", 0},   {"unity2d", 0}, {"jolt", 0.05},   {"box2d", 0},  {"box2d3", 0},
        {"godot", 0.1}, {"bullet", 0},  {"cannon", 0.01}, {"rapier", 0}, {"euler", 0}};
    for (const auto& entry : dampings) {
        const std::string& engine = entry.first;
        CAPTURE(engine);
        const double step = engine.starts_with("unity") ? 0.02 : 1.0 / 60;
        const std::vector<Json> usual = exportLaunches(level, {"--physics", engine}).json()["launches"].items;
        REQUIRE(usual.size() == 4);
        CHECK(usual[0]["damping"].number == entry.second);
        CHECK(usual[1]["damping"].number == 0);
        CHECK((usual[3]["name"].text == "dragged#1" && usual[3]["start"].number == 0.5));
        Vec3 position(0);
        Vec3 velocity = unitX;
        stepBody(engine, position, velocity, Vec3(0), usual[2]["damping"].number, step);
        CHECK(velocity.x == Approx(engine == "euler" ? 1 : std::exp(-0.4 * step)).epsilon(1e-12));
        for (const Json& launch : usual)
            CHECK(landingOf(launch, engine, step) == Near{vectorOf(launch["to"]), 1e-6});
        const Json other =
            exportLaunches(level, {"--physics", engine, "--step", "1/128", "--damping", "0.7"}).json();
        for (const Json& launch : other["launches"].items)
            CHECK(landingOf(launch, engine, 1.0 / 128) == Near{vectorOf(launch["to"]), 1e-6});
    }
}

TEST_CASE(
    "the document's engine serves unless another is asked for, and a listed export has the same options") {
    const Level level(twentyMetres, R"("physics": "euler", "physicsStep": 0.1,
        "exports": [{"to": "launches", "file": "out.json", "physics": "godot", "step": 0.1, "damping": 0, "scale": 2}],)");
    CHECK(vectorOf(firstLaunch(level)["velocity"]) == Near{{10, 10.5, 0}, 1e-9});
    CHECK(vectorOf(firstLaunch(level, {"--physics", "unity", "--axes", "godot"})["velocity"]) ==
          Near{{-10, 10.1, 0}, 1e-9});
    CHECK(arcline({"export", level.file}).err == "");
    const Json listed = (*parseJson(contentsOf(level.output)))["launches"].items.at(0);
    CHECK(vectorOf(listed["velocity"]) == Near{{20, 21, 0}, 1e-9});
    CHECK(listed["gravity"].number == 20);
}

TEST_CASE("a launch is exported as far as the first thing that it meets") {
    const Level level(
        R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [20,0,0], "gravity": 10, "duration": 2,
                          "bounces": {"on": "obstacles"}})",
        R"("obstacles": [{"name": "wall", "shape": "box", "center": [11,0,0], "size": [2,20,9]}],)");
    CHECK(vectorOf(firstLaunch(level)["to"]) == Near{{10, 5, 0}});
    CHECK(vectorOf(firstLaunch(level)["velocity"]) == Near{{10, 10, 0}});
}

TEST_CASE("what an engine cannot fly is said") {
    const Level level(concat(twentyMetres, ",", straight));
    CHECK(exportLaunches(level, {"--physics", "box2d"}).err == "");
    CHECK(mentions(exportLaunches(level, {"--physics", "box2d", "--scale", "10"}).err,
                   "faster than the 120 units a second"));
    CHECK(mentions(exportLaunches(level, {"--physics", "bullet", "--damping", "1"}).err,
                   R"(would stop "lob" dead)"));
    CHECK(mentions(exportLaunches(level, {"--track", "a"}).err, "holds only launches"));
    for (const char* option : {"--physics", "--step", "--damping"})
        CHECK(exportLaunches(level, {option, "-1"}).code == 2);
    CHECK(arcline({"export", level.file, "--to", "clip", "--physics", "godot", "-o", "-"}).code == 1);
}

TEST_CASE("the numbers of a launch that bounces take a body from contact to contact, to its very end") {
    const Level level(
        R"({"name": "lob", "type": "launch", "from": [0,0,0], "to": [-4,0,12], "gravity": 10, "duration": 2,
                          "bounces": {"on": "obstacles", "count": 2, "restitution": 0.8, "bank": 0}})",
        R"("obstacles": [{"name": "wall", "shape": "box", "center": [4,0,0], "size": [2,40,90]}],)");
    Json hop = firstLaunch(level, {"--physics", "godot"});
    const Json first = hop;
    REQUIRE(first["rebounds"].items.size() == 2);
    for (Json next : first["rebounds"].items) {
        CHECK(landingOf(hop, "godot", 1 / 60.0) == Near{vectorOf(next["from"])});
        CHECK(hop["start"].number + hop["duration"].number == Approx(next["start"].number));
        hop = next.add("gravity", first["gravity"]).add("damping", first["damping"]);
    }
    CHECK(landingOf(hop, "godot", 1 / 60.0) == Near{{-4, 0, 12}});
    CHECK(arcline({"info", level.file, "--json"}).out.find(R"("apex": 5,)") != std::string::npos);
}

} // namespace arcline::test
