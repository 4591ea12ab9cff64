#include "motion/finish/timed_modifier.hpp"

#include "motion/core/ease.hpp"
#include "motion/core/motion.hpp"

namespace arcline::motion {
namespace {

// A time that means a marker, such as 0.3 - 0.1, may miss it by this much.
constexpr double markerSlack = 1e-10;
// So that a jump at either end of an activity lies inside it.
constexpr double activityMargin = 0.001;

double cyclesInLap(const doc::Modifier& modifier, const Clock& clock) {
    return std::clamp(std::floor(modifier.frequency * clock.cycle() + 0.5 + 1e-9), 1.0, 1e15);
}

} // namespace

double playedFrequency(const doc::Modifier& modifier, const Clock& clock) {
    return clock.loops() ? cyclesInLap(modifier, clock) / clock.cycle() : modifier.frequency;
}

double lifeOf(const doc::Modifier& modifier) {
    constexpr double negligible = 1e-5;
    if (!modifier.decay) return infinity;
    return *modifier.decay * std::max(std::log2(glm::length(modifier.amplitude) / negligible), 1.0);
}

TimedModifier::TimedModifier(const doc::Modifier& modifier, const Timing& timing, std::size_t copy)
    : amplitude_(modifier.amplitude), frequency_(playedFrequency(modifier, timing.clockOf(copy))),
      phase_(modifier.phase / 360), phaseStep_(modifier.phaseStep / 360),
      isNoise_(modifier.type == doc::Modifier::Type::Noise),
      noise_{splitMix64(modifier.seed, static_cast<std::uint64_t>(modifier.on)), 0,
             modifier.from.has_value()},
      duration_(timing.clockOf(copy).duration), cycle_(timing.clockOf(copy).cycle()), fade_(modifier.fade),
      decay_(modifier.decay.value_or(0)) {
    const Clock clock = timing.clockOf(copy);
    const double from = modifier.from ? timeOfMarker(timing, *modifier.from, copy) : 0;
    const std::optional<double> to =
        modifier.to ? std::optional(timeOfMarker(timing, *modifier.to, copy)) : std::nullopt;
    const auto recurs = [&](double time) { return time >= clock.loopFrom && time <= clock.duration; };
    // One that spans the whole lap has no ends to fade at.
    const bool spansLap = from == 0 && to.value_or(duration_) == duration_;
    if (clock.loops() && spansLap) fade_ = 0;
    if (clock.loops() && spansLap && !modifier.decay) {
        mode_ = Mode::Steady;
        noise_.startsAtZero = false;
        noise_.knotsInLap = static_cast<std::int64_t>(cyclesInLap(modifier, clock)) * Noise::knotsInCycle;
    } else if (clock.loops() && recurs(from) && recurs(to.value_or(from))) {
        placeInLaps(modifier, clock, from, to);
    } else {
        placeOnce(modifier, clock, from, to);
    }
}

void TimedModifier::placeOnce(const doc::Modifier& modifier, const Clock& clock, double from,
                              std::optional<double> to) {
    const bool runsOn = (modifier.from || clock.loops()) && (to || modifier.decay);
    first_ = {from, std::min(to.value_or(infinity), from + lifeOf(modifier)), to.value_or(infinity)};
    if (!runsOn) {
        first_.fadesBy = std::min(first_.fadesBy, duration_);
        (clock.loops() ? first_.ends : held_.until) = duration_;
    }
    if (!(first_.begins < first_.ends)) return;
    if (from < 0) held_.from = -infinity;
    const double ends = std::min(first_.ends, held_.until);
    const bool outlasts = clock.loops() || ends > duration_;
    activity_ = {from < 0 ? from - activityMargin : 0, outlasts ? ends + activityMargin : duration_};
}

void TimedModifier::placeInLaps(const doc::Modifier& modifier, const Clock& clock, double from,
                                std::optional<double> to) {
    mode_ = Mode::Recurring;
    const bool returns = clock.loop == Loop::PingPong;
    const auto back = [&](double time) { return 2 * duration_ - time; };
    const auto burst = [&](double begins, double ends) {
        return Burst{begins, std::min(ends, begins + lifeOf(modifier)), ends};
    };
    if (!to && modifier.decay) {
        first_ = burst(from, infinity);
        if (returns && from > clock.loopFrom && from < duration_) back_ = burst(back(from), infinity);
    } else if (const double ends = to.value_or(duration_); ends < from) {
        first_ = burst(from, returns ? back(ends) : ends + cycle_);
    } else if (returns && ends == duration_) {
        first_ = burst(from, back(from));
    } else {
        first_ = burst(from, ends);
        if (returns) back_ = burst(back(ends), back(from));
    }
    // What runs on over the seam is missing from the first lap.
    if (from > clock.loopFrom && last().ends > clock.loopFrom + cycle_ + markerSlack) activity_.until = from;
}

State TimedModifier::inBursts(const Moment& moment, double time, double rate) const {
    if (mode_ == Mode::Single) {
        const double since = time + moment.beyond;
        time = std::clamp(since, held_.from, held_.until);
        if (moment.resting && moment.beyond != 0 && time == since) rate = 1;
    }
    // At a jump, what is played later counts. At the ends of a sequence's step, what lies inside it does.
    const bool reversed = (moment.placed ? moment.side == Side::Before : moment.backward) != moment.returning;
    double probe = !reversed ? time + markerSlack : time > markerSlack ? time - markerSlack : time;
    const Burst* burst = probe >= back_.begins ? &back_ : &first_;
    if (mode_ == Mode::Recurring && probe < first_.begins && moment.beyond > 0) {
        burst = &last();
        time += cycle_;
        probe += cycle_;
    }
    if (probe < burst->begins || probe >= burst->ends) return {};

    const double seconds = std::max(time - burst->begins, 0.0);
    Progress weight{1, 0};
    if (const double left = burst->fadesBy - time, nearer = std::min(seconds, left);
        nearer < fade_ && fade_ > 0) {
        weight = hermiteEase(std::max(nearer / fade_, 0.0), 0, 0);
        weight.rate /= left < seconds ? -fade_ : fade_;
    }
    if (decay_ > 0) {
        const double share = std::exp2(-seconds / decay_);
        weight = {weight.value * share, (weight.rate - weight.value * std::numbers::ln2 / decay_) * share};
    }
    const State swing = swingAt(seconds, moment.copy);
    return {swing.position * weight.value,
            (swing.velocity * weight.value + swing.position * weight.rate) * rate};
}

std::vector<double> TimedModifier::breaksOf(const Burst& burst, double latest) const {
    constexpr double mostInBurst = 20'000;
    const double ends = std::min(burst.ends, latest);
    if (!(burst.begins < ends)) return {};
    std::vector<double> times{burst.begins, ends, burst.begins + fade_, burst.fadesBy - fade_};
    const double step = std::max(1 / (frequency_ * (isNoise_ ? Noise::knotsInCycle : 2)),
                                 (ends - burst.begins) / mostInBurst);
    for (int i = 1; burst.begins + i * step < ends && i <= mostInBurst; ++i)
        times.push_back(burst.begins + i * step);
    return times;
}

void TimedModifier::addBreaks(std::vector<double>& times) const {
    const bool returns = cycle_ > duration_ && mode_ != Mode::Single;
    const double latest = mode_ == Mode::Recurring ? first_.begins + cycle_ : duration_;
    for (const Burst& burst : {mode_ == Mode::Steady ? Burst{0} : first_, back_}) {
        for (double time : breaksOf(burst, latest)) {
            if (mode_ == Mode::Recurring && time > std::max(duration_, cycle_)) time -= cycle_;
            if (returns && time > duration_) time = 2 * duration_ - time;
            if (time > 0 && time < duration_) times.push_back(time);
        }
    }
}

void TimedModifier::addBreaksBeyond(std::vector<double>& times) const {
    if (mode_ != Mode::Single || (activity_.from >= 0 && activity_.until <= duration_)) return;
    for (const double time : breaksOf(first_, activity_.until)) {
        if (time <= 0 || (time >= duration_ && time <= activity_.until)) times.push_back(time);
    }
}

} // namespace arcline::motion
