#include "motion/path/leg.hpp"

#include "curves/roots.hpp"

#include <algorithm>

namespace arcline::motion {

Progress Leg::eased(double share, Side side) const {
    if (ease.kind == doc::Ease::Kind::Smooth) return hermiteEase(share, startSlope, endSlope);
    return motion::ease(ease, share, {ends - begins, springs, side});
}

Progress Leg::easedAt(double time, Side side) const {
    if (!moves()) return {to, 0};
    if (profile) {
        if (time <= begins) return {from, profile->speedAt(from, Side::After)};
        if (time >= ends) return {to, profile->speedAt(to, Side::Before)};
        const Progress progress = profile->at(time - waited, side);
        return {std::clamp(progress.value, from, to), progress.rate};
    }
    const double seconds = ends - begins;
    const Progress share = eased(std::clamp((time - begins) / seconds, 0.0, 1.0), side);
    const bool there = share.value == 1 || (share.value > 1 && !springs);
    return {there ? to : from + (to - from) * share.value, share.rate * (to - from) / seconds};
}

std::vector<double> Leg::turns() const {
    std::vector<double> times = easeTurns(ease);
    for (double& time : times)
        time = std::lerp(begins, ends, time);
    times.push_back(ends);
    return times;
}

double Leg::timeBetween(double early, double late, double value) const {
    const bool rises = at(early).value < value;
    return curves::boundary(
        early, late, [&](double time) { return rises ? at(time).value >= value : at(time).value <= value; },
        52);
}

double Leg::timeAt(double value) const {
    if (value <= from) return begins;
    if (profile) return value >= to ? ends : std::clamp(profile->timeAt(value) + waited, begins, ends);
    if (isSteady()) return std::lerp(begins, ends, std::min((value - from) / (to - from), 1.0));
    value = std::min(value, to);
    double early = begins;
    for (const double late : turns()) {
        if (late == ends) break;
        // A bounce only touches its end, to within rounding.
        if (at(late).value >= value - 1e-12 * (to - from)) return timeBetween(early, late, value);
        early = late;
    }
    return value == to ? ends : timeBetween(early, ends, value);
}

} // namespace arcline::motion
