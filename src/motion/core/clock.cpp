#include "motion/core/clock.hpp"

#include <algorithm>

namespace arcline::motion {

Moment Clock::at(double sceneTime) const {
    // Times that mean the end of a pass, such as start + 3 * duration, land this near it.
    const double slack = std::min(1e-14 * (std::abs(sceneTime) + std::abs(start)), 1e-3 * lap());
    const double local = sceneTime - start;
    Moment moment{.scene = sceneTime};
    if (!(local > 0)) {
        moment.resting = !(local >= -slack) || duration == 0;
        return moment;
    }
    moment.elapsed = std::min(local, 1e100); // A spin is multiplied by it.
    moment.time = local;
    if (local > duration + slack) {
        if (!loops() || !std::isfinite(local / lap())) {
            moment.resting = true;
            moment.elapsed = moment.time = duration;
        } else {
            const double passes = std::ceil((local - loopFrom - slack) / lap()) - 1;
            moment.time = std::max(local - passes * lap(), loopFrom);
            moment.lapped = passes > 0;
            moment.backward = loop == Loop::PingPong && passes != 2 * std::floor(passes / 2);
        }
    }
    if (moment.time >= duration - slack) {
        moment.time = duration;
        moment.side = Side::Before;
    }
    if (moment.backward) {
        moment.time = loopFrom + (duration - moment.time);
        moment.side = opposite(moment.side);
    }
    return moment;
}

double Clock::passAt(double sceneTime) const {
    return loops() ? std::max(std::floor((sceneTime - start - loopFrom) / lap()), 0.0) : 0;
}

Clock Timing::clockOf(std::size_t copy) const {
    copy = std::min(copy, copies - 1);
    if (copy == 0) return clock;
    return {clock.start + static_cast<double>(copy) * interval,
            own.empty() ? clock.duration : own[copy - 1].duration, clock.loop, clock.loopFrom};
}

const std::vector<Marker>& Timing::markersOf(std::size_t copy) const {
    return copy == 0 || own.empty() ? markers : own[std::min(copy, own.size()) - 1].markers;
}

Moment Timing::at(double sceneTime, std::size_t copy) const {
    Moment moment = clockOf(copy).at(sceneTime);
    moment.copy = std::min(copy, copies - 1);
    return moment;
}

double Timing::lastEnd() const {
    double last = std::max(clock.end(), clockOf(copies - 1).end());
    for (std::size_t copy = 1; copy <= own.size(); ++copy)
        last = std::max(last, clockOf(copy).end());
    return last;
}

void sortByTime(std::vector<Marker>& markers) {
    std::ranges::stable_sort(markers, {}, &Marker::time);
}

} // namespace arcline::motion
