#include "export/bake/motion_span.hpp"

#include "clip/probes.hpp"
#include "curves/roots.hpp"
#include "motion/core/parts.hpp"
#include "motion/core/rhythm.hpp"
#include "motion/finish/channel_breaks.hpp"
#include "motion/finish/modified.hpp"

#include <algorithm>

namespace arcline::clip {

TimeRange rangeOf(std::span<const motion::Motion* const> motions) {
    TimeRange range;
    for (const motion::Motion* motion : motions) {
        const motion::Clock& clock = motion->clock();
        range.to =
            std::max(range.to, motion->timing().lastEnd() + (clock.loop == Loop::PingPong ? clock.lap() : 0));
        // The editor asks in every frame, so of copies that share their pass only the latest is looked at.
        const motion::Timing& timing = motion->timing();
        for (std::size_t pass = 0; pass <= timing.own.size(); ++pass) {
            const std::size_t copy = timing.copyOfPass(pass);
            const double start = timing.own.empty() ? timing.lastStart() : timing.clockOf(copy).start;
            if (const std::vector<Marker>& markers = timing.markersOf(copy); !markers.empty())
                range.to = std::max(range.to, start + markers.back().time);
        }
        if (!motion->onlyDuring)
            range.to =
                std::max(range.to, motion::rhythmOfModifiers(*motion).until + timing.lastEnd() - clock.end());
    }
    return range;
}

MotionSpan::MotionSpan(const motion::Motion& motion, std::size_t copy, double from, double duration,
                       Budget& budget, bool lapped)
    : MotionSpan(motion, copy, from, duration, budget, lapped, poseBreaks(motion, copy)) {
    const auto ofPasses = std::ssize(hints_);
    const double start = motion.timing().clockOf(copy).start - from;
    for (const motion::Parts::Modifiers& modifiers :
         motion::takeApart({.trajectory = motion.trajectory}).modifiers) {
        for (const double seconds : modifiers.trajectory->breaksBeyond(copy)) {
            if (const double time = start + seconds / modifiers.rate;
                time > tick_ && time < duration_ - tick_)
                hints_.push_back(time);
        }
    }
    if (std::ssize(hints_) == ofPasses) return;
    std::ranges::sort(hints_);
    hints_.erase(
        std::unique(hints_.begin(), hints_.end(), [&](double a, double b) { return b - a <= tick_; }),
        hints_.end());
}

MotionSpan::MotionSpan(const motion::Motion& motion, std::size_t copy, double from, double duration,
                       Budget& budget, bool lapped, std::vector<double> breaks)
    : motion_(motion), budget_(budget), copy_(copy), from_(from), duration_(duration), hints_{0} {
    const motion::Clock clock = motion.timing().clockOf(copy).asLoop();
    // Well above the rounding of scene times, and above the slack of the clock and of players.
    tick_ = std::max(1e-9, 1e-13 * (std::abs(clock.start) + std::abs(from) + duration));
    earliest_ = lapped ? std::min(tick_, duration) : 0;

    const double firstLap = clock.passAt(from);
    const double laps = clock.passAt(from + duration) - firstLap + 1;
    if (laps * static_cast<double>(breaks.size() + motion.timing().markers.size()) > 4 * Budget::mostKeys) {
        budget.keys += Budget::mostKeys + 1;
        duration_ = 0;
        return;
    }
    motion::Clock sinceFrom = clock;
    sinceFrom.start -= from;
    for (int i = 0; i < static_cast<int>(laps); ++i) {
        const double lap = firstLap + i;
        for (std::size_t j = 0; j < breaks.size(); ++j) {
            const double within = breaks[clock.playsBackward(lap) ? breaks.size() - 1 - j : j];
            const double time = sinceFrom.when(lap, within);
            if (clock.plays(lap, within) && time > hints_.back() + tick_ && time < duration - tick_)
                hints_.push_back(time);
        }
    }
    hints_.push_back(duration);
}

motion::Moment MotionSpan::momentAt(double time) const {
    return motion_.timing().at(from_ + std::clamp(time, earliest_, duration_), copy_);
}

Pose MotionSpan::pose(double time) const {
    motion::Moment moment = momentAt(time);
    moment.needsVelocity = false;
    return motion_.pose(moment);
}

Signal MotionSpan::signal(const ChannelInfo& info) const {
    Signal signal{.value = [this, get = info.get](double time) { return get(pose(time)); },
                  .isRotation = info.measure == Measure::Rotation,
                  .duration = duration_,
                  .tick = tick_,
                  .hints = hints_};
    const bool isPlace = info.measure == Measure::Position || info.measure == Measure::Rotation;
    signal.keyed = !isPlace && motion_.channels && motion_.channels->find(info.name);
    if (info.measure != Measure::Position) return signal;
    signal.value = [this](double time) {
        return Vec4(motion_.position(from_ + std::clamp(time, earliest_, duration_), copy_), 0);
    };
    signal.rate = [this](double time) { return Vec4(motion_.trajectory->state(momentAt(time)).velocity, 0); };
    return signal;
}

Signal MotionSpan::channelSignal(std::size_t channel) const {
    const MotionSpan own(motion_, copy_, from_, duration_, budget_, earliest_ > 0,
                         channelBreaks(motion_, copy_, channel));
    return {
        .value = [this, channel](double time) { return motion_.channels->value(channel, momentAt(time)); },
        .duration = own.duration_,
        .tick = tick_,
        .hints = own.hints_,
        .keyed = true};
}

std::vector<double> MotionSpan::probes(int count) const {
    return probeTimes(duration_, hints_, count);
}

bool MotionSpan::uses(const ChannelInfo& info) const {
    const Vec4 plain = info.get({});
    const auto differs = [&](double time) { return glm::distance(info.get(pose(time)), plain) > 1e-9; };
    return (!motion_.poser->onlyMovesAndTurns() || motion_.timing().copy(copy_).scale != 1) &&
           (differs(0) || std::ranges::any_of(hints_, differs) ||
            std::ranges::any_of(probes(probesFor(duration_)), differs));
}

std::vector<double> MotionSpan::hidden() const {
    if (motion_.poser->onlyMovesAndTurns() && !motion_.onlyDuring) return {};
    return changesOf([](const Pose& pose) { return !pose.visible; });
}

std::vector<double> MotionSpan::changesOf(bool (*test)(const Pose&)) const {
    std::vector<double> changes;
    if (test(pose(0))) changes.push_back(0);
    std::vector<double> times = probes(probesFor(duration_));
    times.push_back(duration_);
    double before = 0;
    for (const double time : times) {
        const bool held = changes.size() % 2 == 1;
        const auto changed = [&](double at) { return test(pose(at)) != held; };
        if (changed(time)) changes.push_back(curves::boundary(before, time, changed));
        before = time;
    }
    return changes;
}

std::vector<Marker> MotionSpan::markers() const {
    std::vector<Marker> passed;
    for (const Crossing& crossing : Track(motion_).crossings(from_, from_ + duration_, From::Included, copy_))
        passed.push_back({crossing.marker->name, crossing.time - from_, crossing.marker->data});
    return passed;
}

} // namespace arcline::clip
