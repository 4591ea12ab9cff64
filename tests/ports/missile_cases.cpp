// Chases in uneven frames, after a target that darts about and is sometimes lost.
#include "base/text.hpp"
#include "clip/helpers.hpp"
#include "ports/cases.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

Json chaseCase(std::string_view keys, Dice& dice) {
    const std::string text = documentText(
        concat(R"({"name": "live", "type": "missile", "from": [0,0,0], "target": [9,9,9])", keys, "}"));
    const Vec3 from = dice.within(5);
    Vec3 target = dice.oneIn(4) ? from - unitZ * 20.0 : dice.within(30);
    Missile missile(*parse(text)->find("live")->missile(), from, target);
    Json json = Json::object().add("document", Json::of(text));
    json.add("from", Json::of(from)).add("target", Json::of(target));
    Json steps = Json::array();
    for (Vec3 velocity(0); missile.state() == Missile::State::Flying;) {
        const double seconds = dice.pick({1.0 / 60, 1.0 / 60, 0.007, 0.3, 0.0, -1.0});
        if (dice.oneIn(8)) velocity = dice.within(6);
        target += velocity * std::max(seconds, 0.0);
        const Vec3 seen = dice.oneIn(20) ? Vec3(1e300) : target;
        constexpr std::array states{"flying", "hit", "missed"};
        const char* state = states.at(static_cast<std::size_t>(missile.advance(seconds, seen)));
        Json step = Json::row().add("seconds", Json::of(seconds)).add("target", Json::of(seen));
        step.add("position", Json::of(missile.position())).add("direction", Json::of(missile.direction()));
        steps.push(
            step.add("time", Json::of(missile.time())).add("state", Json::of(std::string_view(state))));
    }
    return json.add("steps", std::move(steps));
}

} // namespace

Json missileCases() {
    Dice dice(63);
    Json all = Json::array();
    for (const char* keys :
         {"", R"(, "direction": [0, 0, 1], "turnRate": 90, "delay": 0.25)",
          R"(, "lead": true, "hitRadius": 2)",
          R"(, "speed": 0, "acceleration": 30, "maxSpeed": 25, "lead": true, "direction": [0, 1])",
          R"(, "speed": 5000)", R"(, "acceleration": -8, "duration": 2)"}) {
        for (int round = 0; round < 4; ++round)
            all.push(chaseCase(keys, dice));
    }
    return all;
}

Json missileClips() {
    // The prey is right behind the missile at first, so that the sense of its turn counts.
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "prey", "type": "path", "curve": "linear", "start": 1.5, "speed": 3, "points": [[1,2,-20],[30,9,-20]]},
        {"name": "missile", "type": "missile", "start": 1, "from": [1,2,3], "direction": [0,0,1],
         "target": {"track": "prey"}, "acceleration": 4, "maxSpeed": 14})");
    Json all = Json::array();
    for (const exchange::Engine axes :
         {exchange::Engine::Unity, exchange::Engine::Three, exchange::Engine::Unreal})
        all.push(Json::of(exported(scene, {.axes = axes}).bytes));
    return all;
}

} // namespace arcline::test
