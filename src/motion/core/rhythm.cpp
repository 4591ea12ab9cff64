#include "motion/core/rhythm.hpp"

#include "motion/core/parts.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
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

Rhythm rhythmOfPass(const Parts& parts, const Clock& clock) {
    const auto* path = dynamic_cast<const PathTrajectory*>(parts.core.get());
    const Vec3 spin = parts.facing() ? parts.facing()->activeSpin() : Vec3(0);
    const auto readsByPass = [](const Parts::Level& level) { return level.instance->instance().reverse; };
    const bool stands =
        path && path->course()->path().points.size() == 1 && std::ranges::none_of(parts.levels, readsByPass);
    if (stands && spin == Vec3(0) && !parts.acting) return {};
    if (!clock.loops()) return {clock.start, clock.end()};
    Rhythm rhythm{clock.start, clock.start, clock.duration * (clock.loop == Loop::PingPong ? 2 : 1),
                  parts.poser && path && restsAtAnEnd(*path->course())};
    for (int axis = 0; axis < 3; ++axis) {
        if (spin[axis] != 0) rhythm.period = commonPeriod(rhythm.period, 360 / std::abs(spin[axis]));
    }
    return rhythm;
}

Rhythm rhythmOfLink(const Site& site, const Reading& reading) {
    if (!site.moves() || reading.byPass) return {};
    Rhythm rhythm = rhythmOf(site);
    if (std::exchange(rhythm.firstPassDiffers, false))
        rhythm.until = std::max(rhythm.until, site.trajectory->timing().clock.end());
    rhythm.from -= reading.delay;
    rhythm.until -= reading.delay;
    return rhythm;
}

Rhythm rhythmOfLinks(const Parts& parts) {
    Rhythm rhythm;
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

Rhythm rhythmOf(const Motion& motion, std::size_t copy) {
    return rhythmOf(siteOf(motion), copy);
}

Rhythm rhythmOf(const Site& site, std::size_t copy) {
    const Parts parts = takeApart(site, copy);
    return combined(rhythmOfPass(parts, site.trajectory->timing().clockOf(copy)), rhythmOfLinks(parts));
}

Rhythm rhythmOfLinks(const Site& site, std::size_t copy) {
    return rhythmOfLinks(takeApart(site, copy));
}

} // namespace arcline::motion
