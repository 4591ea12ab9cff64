#include "checks/misses.hpp"

#include "base/text.hpp"
#include "checks/cuts.hpp"
#include "checks/tally.hpp"
#include "motion/emitter/chased_way.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/missile/chase.hpp"

namespace arcline::checks {
namespace {

// With it, any turn takes one step.
constexpr double instantTurn = 180.0 * Missile::stepsPerSecond;

/// The next of 1, 1.2, 1.5, 2 ... 8, 10, 12 and so on, which a designer would type.
double roundAbove(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)) - 1);
    for (const double tenths : {12, 15, 20, 25, 30, 40, 50, 60, 80, 100}) {
        if (tenths * decade > value * (1 + 1e-9)) return roundTo(tenths * decade, 9);
    }
    return 120 * decade;
}

// Not a shot that never shows, or that an obstacle stops.
bool isMeantToHit(const motion::Motion& motion, std::size_t copy) {
    if (!motion.emitter()) return true;
    const motion::Pattern& pattern = motion.emitter()->pattern();
    return pattern.bursts[copy / pattern.count].shown &&
           pattern.shots[copy].life == pattern.shots[copy].whole;
}

// Finds the cause by flying the missile again with one thing changed.
class MissInquiry {
public:
    MissInquiry(const motion::MissileTrajectory& missiles, const MissileTuning& tuning, std::size_t missed,
                const std::atomic<bool>* stop)
        : missiles_(missiles), chase_(missiles.chase(missed)), tuning_(tuning), hardest_(missed),
          stop_(stop) {}

    std::pair<Message, std::optional<MissileTuning>> run() {
        if (tuning_.delay >= tuning_.duration) {
            MissileTuning prompt = tuning_;
            prompt.delay = 0;
            return {"it gives up before it begins to steer", hits(prompt) ? prompt : anyRemedy(prompt)};
        }
        if (const auto turning = byTurning(tuning_))
            return {circles() ? Message("it is circling a target that is inside its turn")
                              : Message("its turn is too wide"),
                    turning};
        return {"it is too slow to reach it", anyRemedy(tuning_)};
    }

private:
    // The copy that missed last is tried first, so a tuning that fails mostly costs one flight.
    bool hits(const MissileTuning& tuning) {
        const std::size_t count = missiles_.timing().copies;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t copy = (hardest_ + i) % count;
            const MissileSettings settings = missiles_.settingsWith(tuning, copy);
            if (!stopped(stop_) && flyMissile(settings, missiles_.target()).state() == Missile::State::Hit)
                continue;
            hardest_ = copy;
            return false;
        }
        return true;
    }

    std::optional<MissileTuning> byTurning(MissileTuning tuning) {
        MissileTuning instant = tuning;
        instant.turnRate = instantTurn;
        if (!hits(instant)) return std::nullopt;
        while (tuning.turnRate < instantTurn) {
            tuning.turnRate = roundAbove(std::max(tuning.turnRate, 8.0));
            if (hits(tuning)) break;
        }
        return tuning;
    }

    // More speed, and as much more turning as that takes.
    std::optional<MissileTuning> anyRemedy(MissileTuning tuning) {
        if (const auto turning = byTurning(tuning)) return turning;
        const MissileSettings& fired = chase_.settings();
        const double least =
            glm::distance(fired.from, missiles_.target().position(fired.start)) / tuning.duration;
        if (tuning.maxSpeed) tuning.speed = std::min(tuning.speed, *tuning.maxSpeed);
        tuning.speed = std::max({tuning.speed, least / 2, 1e-3});
        constexpr int mostTries = 40; // Ten thousand times as fast.
        for (int tries = 0; tries < mostTries && tuning.speed < doc::largestNumber / 2; ++tries) {
            tuning.speed = roundAbove(tuning.speed);
            if (tuning.maxSpeed) tuning.maxSpeed = std::max(*tuning.maxSpeed, tuning.speed);
            if (hits(tuning)) return tuning;
            if (const auto turning = byTurning(tuning)) return turning;
        }
        return std::nullopt;
    }

    bool circles() const {
        const MissileSettings& settings = chase_.settings();
        return std::ranges::any_of(chase_.breaks(), [&](double time) {
            const Vec3 target = missiles_.target().position(settings.start + time);
            const auto circle = motion::TurningCircle::of(settings, chase_.state(time, Side::After), target);
            return time >= settings.delay && circle && circle->holds(target);
        });
    }

    const motion::MissileTrajectory& missiles_;
    const motion::Chase& chase_;
    MissileTuning tuning_;
    std::size_t hardest_;
    const std::atomic<bool>* stop_;
};

} // namespace

Message describeRemedy(const MissileTuning& was, const MissileTuning& remedy, Naming naming) {
    using Declared = doc::Fields<doc::Missile>;
    std::vector<Message> changes;
    const auto add = [&](const auto& field) {
        if (was.*field.member != remedy.*field.member)
            changes.emplace_back("{0} {1}",
                                 naming == Naming::Labels ? Message(field.info.label)
                                                          : Message::verbatim(std::string(field.info.key)),
                                 std::optional<double>(remedy.*field.member).value_or(0));
    };
    add(Declared::delay);
    add(Declared::speed);
    add(Declared::maxSpeed);
    add(Declared::turnRate);
    return allOf(changes);
}

void checkMisses(const motion::SolvedScene& scene, const motion::Motion& motion,
                 const std::atomic<bool>* stop, std::vector<Finding>& findings) {
    const motion::MissileTrajectory* missiles = anyChasesOf(motion);
    if (!missiles) return;
    std::vector<std::size_t> missed;
    for (std::size_t copy = 0; copy < motion.timing().copies; ++copy) {
        if (missiles->chase(copy).outcome() == Missile::State::Missed && isMeantToHit(motion, copy))
            missed.push_back(copy);
    }
    if (missed.empty()) return;
    const MissileTuning& tuning = *motion::missileOf(*motion.track, scene.document)->as<doc::Missile>();
    const auto [cause, remedy] = MissInquiry(*missiles, tuning, missed[0], stop).run();
    Message message("{0} misses its target: {1}", subjectOf(motion, missed[0]), cause);
    if (missed.size() > 1)
        message = Message("{0} ({1} of its {2} copies do)", message, missed.size(), motion.timing().copies);
    const double end = motion.timing().clockOf(missed[0]).end();
    findings.push_back(
        {.kind = Finding::Kind::Miss,
         .track = motion.track->id,
         .copy = missed[0],
         .time = end,
         .until = end,
         .message = remedy ? Message("{0}. It hits with {1}.", message, describeRemedy(tuning, *remedy))
                           : Message("{0}.", message),
         .remedy = remedy});
}

} // namespace arcline::checks
