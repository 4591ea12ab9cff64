#include "checks/limits.hpp"

#include "base/text.hpp"
#include "checks/excess.hpp"

namespace arcline::checks {
namespace {

struct Rule {
    Quantity quantity;
    std::optional<double> doc::Limits::*limit;
    const char* key;
    const char* noun;
    const char* unit;
    const char* abruptly;
    const char* advice;
};

constexpr auto rules = std::to_array<Rule>({
    {Quantity::Speed, &doc::Limits::speed, "speed", "speed", "{0} units/s", "jumps",
     "Give it more time or a shorter way, or raise the limit"},
    {Quantity::Acceleration, &doc::Limits::acceleration, "acceleration", "acceleration", "{0} units/s²",
     "changes velocity abruptly", "Ease it, widen the turn, give it more time, or raise the limit"},
    {Quantity::TurnRate, &doc::Limits::turnRate, "turnRate", "turn rate", "{0} degrees/s", "turns abruptly",
     "Widen the turn, give it more time, or raise the limit"},
});

Message describe(const Rule& rule, double limit, const Stretch& stretch) {
    const Message peak = stretch.peak == infinity
                             ? Message("it {0}, so the peak is unbounded", rule.abruptly)
                             : Message("the peak is {0}", roundedNumber(stretch.peak, 3));
    return Message("is over its {0} limit of {1} {2}: {3}", rule.noun, Message(rule.unit, limit),
                   describeTimes(stretch), peak);
}

} // namespace

void checkLimits(const motion::SolvedScene& scene, const motion::Motion& motion,
                 const std::atomic<bool>* stop, std::vector<Finding>& findings) {
    for (const Rule& rule : rules) {
        const std::optional<double>& limit = motion.track->limits.*rule.limit;
        if (!limit) continue;
        const Aspect aspect = rule.quantity == Quantity::TurnRate ? Aspect::Facing : Aspect::Position;
        const bool alike =
            copiesAreRigid(scene, motion) && (aspect == Aspect::Position || !isSteered(scene, motion));
        Tally tally;
        std::vector<Stretch> stretches;
        for (std::size_t copy = 0; copy < motion.timing().copies && !stopped(stop); ++copy) {
            if (copy == 0 || !alike)
                stretches = findExcess(scene, motion, copy, cutsWhileShown(scene, motion, copy, aspect),
                                       {rule.quantity, *limit}, tally, stop);
            tally.add(copy, stretches,
                      alike ? motion.timing().clockOf(copy).start - motion.clock().start : 0);
        }
        tally.report(
            motion, Finding::Kind::Limit, rule.key,
            [&](const Stretch& stretch) { return describe(rule, *limit, stretch); }, rule.advice, findings);
    }
}

} // namespace arcline::checks
