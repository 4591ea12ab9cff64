// Building a scene of agents that keep apart and steer round obstacles, and one ten times as large.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "support/dice.hpp"

namespace arcline::bench {
namespace {

// On a square with 64 square metres for each. They roam about homes of their own, so the density lasts.
doc::Document crowdOf(int count) {
    test::Dice dice(1);
    const double reach = 4 * std::sqrt(count);
    doc::Document document;
    for (int i = 0; i < count / 2; ++i)
        document.obstacles.push_back({.id = doc::newId(),
                                      .name = concat("rock", i),
                                      .center = onGround(dice.within(reach)),
                                      .radius = dice.between(1, 2.5)});
    for (int i = 0; i < count; ++i) {
        doc::Agent agent;
        agent.position = onGround(dice.within(reach));
        agent.duration = 60;
        const Vec3 away = agent.position + onGround(dice.within(20));
        const Vec3 home = 2.0 * glm::clamp(away, -reach, reach) - away; // Mirrored back onto the square.
        agent.behaviours = {{{.type = Steering::Seek}, doc::Place{home}},
                            {{.type = Steering::Wander, .seed = static_cast<std::uint64_t>(i)}},
                            {{.type = Steering::Separate}},
                            {{.type = Steering::Avoid}}};
        document.add({.id = doc::newId(), .name = concat("agent", i), .body = agent});
    }
    return document;
}

void measureAgents() {
    const doc::Document small = crowdOf(100);
    const doc::Document large = crowdOf(1000);
    const auto simulate = [](const doc::Document& document) {
        const motion::SolvedScene scene = motion::build(document);
        if (!scene.motions.back()->status.solved()) fail(describeFailure(*scene.motions.back()).english());
    };
    const auto hold = [](const doc::Document& document) {
        motion::build(document, nullptr, {.simulate = false});
    };
    const auto best = bestSeconds(
        {[&] { simulate(small); }, [&] { simulate(large); }, [&] { hold(small); }, [&] { hold(large); }}, 3);
    const auto row = [&](const char* name, std::size_t first) {
        return Row{name, figure(1000 * best[first]), figure(1000 * best[first + 1]),
                   figure(best[first + 1] / best[first])};
    };
    printTable("Agents for 60 s", {{"Build, ms", "100 agents, 50 obstacles (goal: 1,000)",
                                    "1,000 agents, 500 obstacles", "Ratio (goal: about 10)"},
                                   row("Simulated", 0),
                                   row("Simulation put off", 2)});
}

const Section section("agents", measureAgents);

} // namespace
} // namespace arcline::bench
