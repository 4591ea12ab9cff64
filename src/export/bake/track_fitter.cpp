#include "export/bake/track_fitter.hpp"

#include "clip/probes.hpp"
#include "curves/rotation.hpp"
#include "motion/finish/modified.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Clock;
using motion::Motion;

// These two allow for rounding.
bool samePlace(const Pose& a, const Pose& b) {
    const double noise = 1e-7 + 1e-12 * glm::length(a.position) + 1e-9 * glm::length(a.velocity);
    return glm::distance(a.position, b.position) <= noise && glm::distance(a.scale, b.scale) <= 1e-7;
}

bool sameRotation(const Pose& a, const Pose& b) {
    return curves::angleBetween(a.rotation, b.rotation) <= 1e-6;
}

bool turnsAlike(const MotionSpan& later, const MotionSpan& first, bool backward) {
    const double entrance = first.duration() - later.duration();
    return std::ranges::all_of(later.probes(probesFor(later.duration())), [&](double time) {
        return sameRotation(later.pose(time),
                            first.pose(backward ? first.duration() - time : entrance + time));
    });
}

bool sameTiming(const motion::Timing& timing, std::size_t copy) {
    const auto near = [](double a, double b) { return std::abs(a - b) < 1e-12; };
    return near(timing.clockOf(copy).duration, timing.clock.duration) &&
           std::ranges::equal(timing.markersOf(copy), timing.markers, near, &Marker::time, &Marker::time);
}

MotionSpan passOf(const Motion& motion, std::size_t copy, int index, Budget& budget) {
    const Clock clock = motion.timing().clockOf(copy);
    if (index == 0) return {motion, copy, clock.start, clock.duration, budget};
    return {motion, copy, clock.start + clock.loopFrom + index * clock.lap(), clock.lap(), budget, true};
}

// The clock of keys that hold several passes, and before those a first one that differs.
Clock clockOfPeriod(const motion::Timing& timing, std::size_t copy, int passes) {
    const Clock clock = timing.clockOf(copy);
    const int leading = leadingPasses(timing);
    const double entrance = leading > 0 ? clock.duration + (leading - 1) * clock.lap() : clock.loopFrom;
    return {clock.start, entrance + passes * clock.lap(), Loop::Repeat, entrance};
}

} // namespace

double channelTolerance(const Signal& signal, double exportTolerance) {
    Vec4 lowest = signal.value(signal.duration);
    Vec4 highest = lowest;
    for (const std::vector<double>& times : {signal.hints, probeTimes(signal.duration, signal.hints, 16)}) {
        for (const double time : times) {
            lowest = glm::min(lowest, signal.value(time));
            highest = glm::max(highest, signal.value(time));
        }
    }
    const double range = glm::distance(lowest, highest);
    // Finer than this costs many keys for digits that a game's floats do not have.
    const double finest = 1e-7 * std::max(range, 1.0);
    return std::max(std::min(exportTolerance, scaleTolerance) * std::min(range, 1.0), finest);
}

Channel TrackFitter::keysOf(const MotionSpan& motionSpan, const ChannelInfo& info) {
    const bool moves = info.measure == Measure::Position;
    const bool turns = info.measure == Measure::Rotation;
    const double tolerance = moves                             ? allowed_.position
                             : turns                           ? allowed_.rotation
                             : info.measure == Measure::Length ? *others_
                                                               : std::min(*others_, scaleTolerance);
    Fit fitted = fit(motionSpan.signal(info), tolerance, Interpolation::Hermite, budget_);
    if (moves) found_.position = std::max(found_.position, fitted.error);
    if (turns) found_.rotation = std::max(found_.rotation, fitted.error);
    return std::move(fitted.keys);
}

KeyedTrack TrackFitter::takeOf(const MotionSpan& motionSpan, const Clock& clock) {
    KeyedTrack keyed;
    keyed.clock = clock;
    for (const ChannelInfo& info : channelInfos()) {
        const bool always = info.measure == Measure::Position || info.measure == Measure::Rotation;
        if (always || (others_ && motionSpan.uses(info)))
            keyed.channels.push_back({&info, keysOf(motionSpan, info)});
    }
    if (!others_) return keyed;
    keyed.hidden = motionSpan.hidden();
    keyed.aspect = motionSpan.pose(0).aspect;
    std::erase_if(keyed.channels, [](const NamedChannel& channel) {
        const auto isAsFirst = [&](const Key& key) { return key.value == channel.first.front().value; };
        return channel.info->name == "aspect" && std::ranges::all_of(channel.first, isAsFirst);
    });
    for (std::size_t i = 0; i < motionSpan.channels().size() && !budget_.spent(); ++i) {
        const Signal signal = motionSpan.channelSignal(i);
        keyed.custom.push_back(
            {motionSpan.channels()[i],
             fit(signal, channelTolerance(signal, *others_), Interpolation::Hermite, budget_).keys});
    }
    return keyed;
}

void TrackFitter::addLaterPasses(const Motion& motion, std::size_t copy, NamedChannel& rotation) {
    if (!motion.clock().loops() || motion.timing().blendsSeam) return;
    const MotionSpan first = passOf(motion, copy, 0, budget_);
    const MotionSpan second = passOf(motion, copy, 1, budget_);
    const bool returns = motion.clock().loop == Loop::PingPong;
    const MotionSpan again = returns ? passOf(motion, copy, 2, budget_) : second;
    const bool differsAgain = !turnsAlike(again, first, false);
    // At a key's jump on the way back a player would read the other side, where a channel does not.
    const bool isKeyed = motion.channels && motion.channels->find(doc::rotationChannel);
    if (returns && (isKeyed || !turnsAlike(second, first, true)))
        rotation.back = keysOf(second, rotationInfo());
    if (differsAgain) rotation.again = keysOf(again, rotationInfo());
    for (Key& key : rotation.again)
        key.time += motion.timing().clockOf(copy).loopFrom;
}

KeyedTrack TrackFitter::onePass(const Motion& motion, std::size_t copy) {
    if (motion.timing().blendsSeam) return onePeriod(motion, copy, 1);
    KeyedTrack keyed = takeOf(passOf(motion, copy, 0, budget_), motion.timing().clockOf(copy));
    keyed.markers = motion.timing().markersOf(copy);
    addLaterPasses(motion, copy, keyed.channels[1]);
    return keyed;
}

std::optional<NamedChannel> TrackFitter::turning(const Motion& motion, std::size_t copy) {
    const Clock clock =
        motion.timing().blendsSeam ? clockOfPeriod(motion.timing(), copy, 1) : motion.timing().clockOf(copy);
    NamedChannel rotation{
        &rotationInfo(),
        keysOf(MotionSpan(motion, copy, clock.start, clock.duration, budget_), rotationInfo())};
    addLaterPasses(motion, copy, rotation);
    const auto isUnturned = [](const Key& key) {
        return key.value == numbersOf(noRotation) && key.out == Vec4(0);
    };
    if (rotation.back.empty() && rotation.again.empty() && std::ranges::all_of(rotation.first, isUnturned))
        return std::nullopt;
    return rotation;
}

KeyedTrack TrackFitter::onePeriod(const Motion& motion, std::size_t copy, int passes) {
    const Clock whole = clockOfPeriod(motion.timing(), copy, passes);
    KeyedTrack keyed = takeOf(MotionSpan(motion, copy, whole.start, whole.duration, budget_), whole);
    Clock clock = motion.timing().clockOf(copy);
    clock.start = 0;
    const int leading = leadingPasses(motion.timing());
    for (int pass = 0; pass < leading + passes; ++pass) {
        const bool backward = clock.playsBackward(pass);
        std::vector<Marker> markers = motion.timing().markersOf(copy);
        if (backward) std::ranges::reverse(markers);
        for (Marker& marker : markers) {
            // One before the loop fires once. One at a ping-pong's turn belongs to the forward pass.
            const bool atTurn = marker.time == clock.loopFrom || marker.time == clock.duration;
            if (!clock.plays(pass, marker.time) || (backward && atTurn)) continue;
            if (marker.time > clock.duration && pass > 0) continue;
            if (marker.time <= clock.duration)
                marker.time = std::clamp(
                    clock.when(pass, marker.time), pass >= std::max(leading, 1) ? whole.loopFrom : -infinity,
                    pass < leading ? std::nextafter(whole.loopFrom, 0.0) : whole.duration);
            keyed.markers.push_back(std::move(marker));
        }
    }
    return keyed;
}

KeyedTrack TrackFitter::baked(const Motion& motion, std::size_t copy, TimeRange span, double markersFrom) {
    const MotionSpan motionSpan(motion, copy, span.from, std::max(span.to - span.from, 0.0), budget_);
    KeyedTrack keyed = takeOf(motionSpan, {span.from, motionSpan.duration(), Loop::Once});
    if (budget_.spent()) return keyed;
    for (const Crossing& crossing : Track(motion).crossings(markersFrom, span.to, From::Included, copy))
        keyed.markers.push_back({crossing.marker->name, crossing.time - span.from, crossing.marker->data});
    return keyed;
}

int leadingPasses(const motion::Timing& timing) {
    if (!timing.blendsSeam) return 0;
    int passes = 1;
    for (const Marker& marker : timing.markers) {
        const double laps = (marker.time - timing.clock.duration) / timing.clock.lap();
        while (laps > 0 && laps >= passes - 1 && laps <= passes)
            ++passes;
    }
    return passes;
}

std::vector<Vec3> offsetsOf(const Motion& motion, Budget& budget) {
    const motion::Timing& timing = motion.timing();
    if (timing.copies == 1 || timing.isRefired() || !timing.layout->startsEvenly() ||
        timing.layout->variesScale())
        return {};
    for (const auto& modifiers : motion::takeApart({.trajectory = motion.trajectory}).modifiers) {
        if (modifiers.trajectory->differsByCopy()) return {};
    }
    std::vector<double> times = passOf(motion, 0, 0, budget).probes(32);
    times.push_back(0);
    std::vector<Pose> poses;
    poses.reserve(times.size());
    for (const double time : times)
        poses.push_back(motion.pose(timing.clock.start + time));

    std::vector<Vec3> offsets{Vec3(0)};
    for (std::size_t copy = 1; copy < timing.copies; ++copy) {
        if (!sameTiming(timing, copy) || budget.spent()) return {};
        const double start = timing.clockOf(copy).start;
        offsets.push_back(motion.position(start, copy) - poses.back().position);
        for (std::size_t i = 0; i < times.size(); ++i) {
            Pose pose = motion.pose(start + times[i], copy);
            pose.position -= offsets.back();
            if (!samePlace(pose, poses[i]) || !sameRotation(pose, poses[i])) return {};
        }
    }
    return offsets;
}

} // namespace arcline::clip
