#include "motion/core/clock.hpp"

#include <algorithm>

namespace arcline::motion {

double Clock::roundAt(double sceneTime) const {
    if (period == 0) return 0;
    const double slack = 1e-14 * (std::abs(sceneTime) + std::abs(start));
    const double rounds = (sceneTime - start + (duration < period - slack ? slack : -slack)) / period;
    return rounds > 0 && rounds < infinity ? std::floor(rounds) : 0;
}

Moment Clock::at(double sceneTime) const {
    if (period > 0) [[unlikely]] {
        const double round = roundAt(sceneTime);
        Moment moment = Clock{start + round * period, duration}.at(sceneTime);
        moment.round = round;
        return moment;
    }
    // Times that mean the end of a pass, such as start + 3 * duration, land this near it.
    const double slack = std::min(1e-14 * (std::abs(sceneTime) + std::abs(start)), 1e-3 * lap());
    const double local = sceneTime - start;
    Moment moment{.scene = sceneTime};
    if (!(local > 0)) {
        moment.resting = !(local >= -slack) || duration == 0;
        moment.beyond = local < -slack ? local : 0;
        return moment;
    }
    moment.elapsed = std::min(local, 1e100); // A spin is multiplied by it.
    moment.time = local;
    if (local > duration + slack) {
        if (!loops() || !std::isfinite(local / lap())) {
            moment.resting = true;
            moment.elapsed = moment.time = duration;
            moment.beyond = local - duration;
        } else {
            const double passes = std::ceil((local - loopFrom - slack) / lap()) - 1;
            moment.time = std::max(local - passes * lap(), loopFrom);
            moment.lapped = passes > 0;
            moment.backward = loop == Loop::PingPong && passes != 2 * std::floor(passes / 2);
            moment.returning = moment.backward;
            moment.beyond = (moment.backward ? passes - 1 : passes) * lap();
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

void Timing::addCopies(std::shared_ptr<const CopyLayout> added) {
    layout = std::move(added);
    copies = layout ? layout->size() : 1;
    if (layout) clock.period = (*layout)[0].period;
    if (!layout || !layout->variesSpeed() || !own.empty()) return;
    for (std::size_t index = 1; index < copies; ++index) {
        own.push_back({clock.duration / copy(index).speed, markers});
        // Rounding must not bring what ends the entrance into the loop.
        const double entrance = std::nextafter(clock.loopFrom / copy(index).speed, -infinity);
        for (Marker& marker : own.back().markers)
            marker.time =
                std::min(marker.time / copy(index).speed, marker.time < clock.loopFrom ? entrance : infinity);
    }
}

Clock Timing::clockOf(std::size_t copy) const {
    copy = std::min(copy, copies - 1);
    if (copy == 0) return clock;
    const Copy& varied = (*layout)[copy];
    if (own.empty())
        return {clock.start + varied.delay, clock.duration, clock.loop, clock.loopFrom, varied.period};
    return {clock.start + varied.delay, own[passOf(copy) - 1].duration, clock.loop,
            clock.loopFrom / varied.speed, varied.period};
}

const std::vector<Marker>& Timing::markersOf(std::size_t copy) const {
    const std::size_t pass = passOf(copy);
    return pass == 0 ? markers : own[pass - 1].markers;
}

Moment Timing::at(double sceneTime, std::size_t copy) const {
    Moment moment = clockOf(copy).at(sceneTime);
    moment.copy = std::min(copy, copies - 1);
    return moment;
}

double Timing::lastEnd() const {
    double last = own.empty() ? lastStart() + clock.duration : clock.end();
    for (std::size_t pass = 1; pass <= own.size(); ++pass)
        last = std::max(last, clockOf(copyOfPass(pass)).end());
    return last;
}

void sortByTime(std::vector<Marker>& markers) {
    std::ranges::stable_sort(markers, {}, &Marker::time);
}

} // namespace arcline::motion
