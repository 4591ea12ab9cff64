#include "motion/core/rhythm.hpp"

#include "motion/core/parts.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/finish/modified.hpp"
#include "motion/path/path.hpp"
#include "motion/sequence/sequence.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace arcline::motion {
namespace {

// So nearly that the two drift apart by a microsecond in a million seconds.
bool isMultiple(double whole, double part) {
    const double times = std::round(whole / part);
    return times >= 1 && std::abs(whole - times * part) <= 1e-12 * whole;
}

double commonPeriod(double a, double b) {
    const auto [shorter, longer] = std::minmax(a, b);
    if (shorter == 0 || longer == infinity) return longer;
    constexpr int mostTimes = 1000;
    for (int times = 1; times <= mostTimes; ++times) {
        if (isMultiple(times * longer, shorter)) return times * longer;
    }
    return infinity;
}

// A resting object keeps the facing with which it came, which at first it has not.
bool restsAtAnEnd(const Course& course) {
    const std::vector<Leg>& legs = course.schedule.legs();
    const std::size_t last = course.spline.segments().size() - 1;
    return course.spline.length() > 0 && (!legs.front().moves() || !legs.back().moves() ||
                                          !course.spline.hasLength(0) || !course.spline.hasLength(last));
}

Rhythm rhythmOfPass(const Parts& parts, const Timing& timing, std::size_t copy) {
    const auto* path = dynamic_cast<const PathTrajectory*>(parts.core.get());
    const Vec3 spin = parts.spin();
    const auto readsByPass = [](const Parts::Level& level) { return level.instance->instance().reverse; };
    const bool stands =
        path && path->course()->path().points.size() == 1 && std::ranges::none_of(parts.levels, readsByPass);
    if (stands && spin == Vec3(0) && !parts.acting) return {};
    Rhythm rhythm = rhythmOf(timing, copy);
    if (rhythm.period == 0) return rhythm;
    rhythm.firstPassDiffers = parts.poser && path && restsAtAnEnd(*path->course());
    for (int axis = 0; axis < 3; ++axis) {
        if (spin[axis] != 0) rhythm.period = commonPeriod(rhythm.period, 360 / std::abs(spin[axis]));
    }
    return rhythm;
}

Rhythm asRead(const Rhythm& rhythm, const Reading& reading) {
    if (reading.byPass) return {};
    return {(rhythm.from - reading.delay) / reading.rate, (rhythm.until - reading.delay) / reading.rate,
            rhythm.period / reading.rate};
}

Rhythm rhythmOfLink(const Site& site, const Reading& reading) {
    if (!site.moves() || reading.byPass) return {};
    Rhythm rhythm = rhythmOf(site);
    if (std::exchange(rhythm.firstPassDiffers, false))
        rhythm.until = std::max(rhythm.until, site.trajectory->timing().clock.end());
    return asRead(rhythm, reading);
}

Rhythm rhythmOfSteps(const Parts& parts) {
    Rhythm rhythm;
    std::unordered_set<const Trajectory*> seen;
    for (std::size_t play = 0; play < parts.sequence()->plays().size(); ++play) {
        if (seen.insert(parts.sequence()->partOf(play).get()).second)
            rhythm = combined(rhythm, rhythmOfLinksInStep(parts.siteOfPlay(play)));
    }
    return rhythm;
}

// Outside its one pass, a sequence shows only its first step or its last.
Rhythm rhythmOfStepsOnce(const Parts& parts, std::size_t copy) {
    if (rhythmOfSteps(parts).isStill()) return {};
    const Clock clock = parts.core->timing().clockOf(copy);
    const Rhythm first = rhythmOfLinksInStep(parts.siteOfPlay(parts.sequence()->playAt({})));
    const Rhythm last = rhythmOfLinksInStep(parts.siteOfPlay(
        parts.sequence()->playAt({.time = clock.duration, .side = Side::Before, .copy = copy})));
    return {std::min(first.from, clock.start), std::max(last.until, clock.end()), last.period};
}

Rhythm rhythmOfModifiers(const Parts& parts, const Clock& clock, std::size_t copy) {
    Rhythm rhythm;
    for (const Parts::Modifiers& modifiers : parts.modifiers) {
        const Activity active = modifiers.trajectory->activity(copy);
        rhythm = combined(rhythm,
                          {clock.start + active.from / modifiers.rate,
                           clock.start + active.until / modifiers.rate, clock.loops() ? clock.cycle() : 0});
    }
    return rhythm;
}

/// Without a copy it is a step of a sequence.
Rhythm rhythmOfLinks(const Parts& parts, std::optional<std::size_t> copy) {
    Rhythm rhythm;
    if (parts.sequence()) {
        const bool once = copy && !parts.core->timing().clock.loops();
        rhythm = asRead(once ? rhythmOfStepsOnce(parts, *copy) : rhythmOfSteps(parts), parts.target);
    }
    for (const Parts::Modifiers& modifiers : parts.modifiers) {
        if (const Site* frame = modifiers.trajectory->frame())
            rhythm = combined(rhythm, asRead(rhythmOfLinks(takeApart(*frame, copy.value_or(0), !copy), copy),
                                             modifiers.frame));
    }
    if (const auto* emitter = dynamic_cast<const EmitterTrajectory*>(parts.core.get()))
        rhythm = combined(rhythm, emitter->pattern().rhythm);
    for (const Parts::Level& level : parts.levels)
        rhythm = combined(rhythm, rhythmOfLink(level.instance->carrier(), level.carrier));
    if (const Facing* facing = parts.facing(); facing && facing->looksAtTrack())
        rhythm = combined(rhythm, rhythmOfLink(facing->target, parts.target));
    return rhythm;
}

} // namespace

bool Rhythm::repeatsEvery(double seconds, double time) const {
    return until <= time + 1e-12 * std::abs(time) && (period == 0 || isMultiple(seconds, period));
}

Rhythm combined(const Rhythm& a, const Rhythm& b) {
    return {std::min(a.from, b.from), std::max(a.until, b.until), commonPeriod(a.period, b.period),
            a.firstPassDiffers || b.firstPassDiffers};
}

Rhythm rhythmOf(const Timing& timing, std::size_t copy) {
    const Clock clock = timing.clockOf(copy);
    if (clock.period > 0) return {clock.start, clock.start, clock.period};
    if (!clock.loops()) return {clock.start, clock.end()};
    return {clock.start, timing.blendsSeam ? clock.end() : clock.start + clock.loopFrom, clock.cycle()};
}

Rhythm rhythmOf(const Motion& motion, std::size_t copy) {
    return rhythmOf(siteOf(motion), copy);
}

Rhythm rhythmOf(const Site& site, std::size_t copy) {
    const Parts parts = takeApart(site, copy);
    return combined(rhythmOfPass(parts, site.trajectory->timing(), copy), rhythmOfLinks(site, copy));
}

Rhythm rhythmOfLinks(const Site& site, std::size_t copy) {
    const Parts parts = takeApart(site, copy);
    return combined(rhythmOfLinks(parts, copy),
                    rhythmOfModifiers(parts, site.trajectory->timing().clockOf(copy), copy));
}

Rhythm rhythmOfLinksInStep(const Site& site) {
    return rhythmOfLinks(takeApart(site, 0, true), std::nullopt);
}

Rhythm rhythmOfModifiers(const Motion& motion, std::size_t copy) {
    return rhythmOfModifiers(takeApart({.trajectory = motion.trajectory}), motion.timing().clockOf(copy),
                             copy);
}

} // namespace arcline::motion
