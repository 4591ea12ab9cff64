// What glTF and Godot exports share: their range, whether they loop, and their cost.
#include "clip/helpers.hpp"
#include "export/bake/carrier_cache.hpp"
#include "support/chain.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

using exchange::Format;

struct Animated {
    explicit Animated(std::string_view tracks, std::optional<clip::TimeRange> range = {})
        : result(exported(sceneOf(tracks), {.format = Format::Gltf, .range = range})),
          json(*parseJson(result.bytes)) {}

    const Json& animation() const { return json["animations"].items.at(0); }
    bool loops() const { return animation()["extras"]["loop"].flag; }
    double length() const { return json["accessors"].items.at(0)["max"].items.at(0).number; }
    std::string extra(std::string_view key, std::size_t node = 0) const {
        return printJsonLine(json["nodes"].items.at(node)["extras"][key]);
    }
    bool warns(std::string_view part) const {
        return std::ranges::any_of(result.warnings, [&](const Message& text) {
            return text.english().find(part) != std::string::npos;
        });
    }

    exchange::Exported result;
    Json json;
};

std::string shuttle(std::string_view name, std::string_view keys) {
    return concat(R"({"type": "path", "points": [[0,0,0],[2,0,0]], "name": ")", name, "\", ", keys, "}");
}

std::string lapOf(std::string_view name, double seconds, std::string_view keys = {}) {
    return shuttle(name, concat(keys, R"("loop": "repeat", "duration": )", seconds));
}

std::string salvoOf(int copies) {
    return concat(
        R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [9,0,4], "gravity": 10, "duration": 1,
        "copies": {"interval": 0.5, "count": )",
        copies, "}}");
}

std::size_t posesAsked = 0;

} // namespace

TEST_CASE("an animation's default range reaches every marker") {
    const Animated late(shuttle("a", R"("duration": 1, "markers": [{"name": "m", "time": 2.5}])"));
    CHECK(late.length() == 2.5);
    CHECK(late.extra("markers") == R"([{"name": "m", "time": 2.5, "data": ""}])");

    const std::string_view warning = R"("markers": [{"name": "m", "time": -0.5}], )";
    const std::string waiting = lapOf("a", 2, concat(warning, R"("start": 3, )"));
    CHECK(Animated(waiting).extra("markers") == R"([{"name": "m", "time": 2.5, "data": ""}])");
    CHECK(Animated(waiting, {{0, 30}}).extra("markers") == Animated(waiting).extra("markers"));

    const Animated early(lapOf("a", 2, warning));
    CHECK(early.length() == 2.5);
    CHECK(early.extra("markers") == R"([{"name": "m", "time": 0, "data": ""}])");
}

TEST_CASE("an animation loops only if all in it comes round for ever") {
    const std::string lap = lapOf("a", 2);
    CHECK(Animated(lap).loops());
    CHECK(Animated(lap, {{1, 7}}).loops());
    CHECK(!Animated(lap, {{0, 3}}).loops());
    CHECK(Animated(concat(lap, R"(, {"name": "post", "type": "path", "points": [[1,2,3]]})")).loops());
    CHECK(!Animated(lapOf("a", 2, R"("markers": [{"name": "once", "time": 4}], )")).loops());

    const std::string onLateLift =
        concat(lap, ",", shuttle("lift", R"("start": 9000, "duration": 3)"),
               R"(, {"name": "rider", "type": "instance", "of": "a", "parent": "lift"})");
    CHECK(!Animated(onLateLift, {{0, 4}}).loops());
    CHECK(Animated(onLateLift, {{9004, 9008}}).loops());
}

TEST_CASE("a default range grows until loops and spins come round together") {
    const Animated pair(concat(lapOf("a", 2), ",", lapOf("b", 3)));
    CHECK((pair.loops() && pair.length() == 6 && pair.result.warnings.empty()));

    const Animated coin(lapOf("a", 2, R"("spin": [0, 100, 0], )"));
    CHECK((coin.loops() && coin.length() == 18 && coin.result.warnings.empty()));

    const Animated wobble(lapOf("a", 2, R"("spin": [0, 91, 0], )"));
    CHECK((wobble.loops() && wobble.length() == 4 && wobble.warns("partway through a spin")));

    const Animated odd(concat(lapOf("a", 2), ",", lapOf("b", 3.01)));
    CHECK((!odd.loops() && odd.length() < 3.02 && odd.warns("loops on")));
}

TEST_CASE("a late copy is hidden and keyed over the whole animation") {
    const Animated salvo(salvoOf(4));
    CHECK(salvo.extra("hidden", 0) == "[1]");
    CHECK(salvo.extra("hidden", 2) == "[0, 1, 2]");
    for (const Json& sampler : salvo.animation()["samplers"].items) {
        const Json& times =
            salvo.json["accessors"].items.at(static_cast<std::size_t>(sampler["input"].number));
        CHECK(printJsonLine(times["min"]) + printJsonLine(times["max"]) == "[0][2.5]");
        CHECK(sampler["interpolation"].text == "LINEAR");
    }
}

TEST_CASE("an object costs the same however long the animation is") {
    const motion::SolvedScene scene = scriptedScene(1, [](double time) {
        ++posesAsked;
        return Pose{.position = {time * time, 0, 0}, .velocity = {2 * time, 0, 0}};
    });
    const auto posesOver = [&](double seconds) {
        posesAsked = 0;
        exported(scene, {.format = Format::Godot4, .range = {{-seconds, seconds}}});
        return posesAsked;
    };
    CHECK(posesOver(500) < posesOver(2) * 3 / 2);
}

TEST_CASE("a crowd with too many keys is refused, and one within the limit is not") {
    CHECK(exchange::exportScene(sceneOf(salvoOf(100'000)), {Format::Glb})
              .error()
              .message.english()
              .starts_with("the export would need more than 1000000 keys"));
    const std::size_t each = exported(sceneOf(salvoOf(3)), {Format::Glb}).keys / 3;
    CHECK(exported(sceneOf(salvoOf(300)), {Format::Glb}).keys < 300 * (each + 5));
}

TEST_CASE("a long chain of parents is baked through a few, within the tolerance") {
    const motion::SolvedScene scene = sceneOf(chainOfParents(14));
    const motion::Motion* last = scene.motions.back().get();
    const motion::Motion shortened =
        exchange::CarrierCache({&last, 1}, {1, 7}, 1e-4, false, nullptr).shortened(*last);
    int parents = 0;
    for (auto parts = motion::takeApart({.trajectory = shortened.trajectory}); !parts.levels.empty();
         ++parents)
        parts = takeApart(parts.levels.back().instance->carrier());
    CHECK(parents == 2);
    double worst = 0;
    for (double time = 1; time < 7; time += 0.0137)
        worst = std::max(worst, glm::distance(shortened.position(time), last->position(time)));
    CHECK(worst <= 1e-4);
}

} // namespace arcline::test
