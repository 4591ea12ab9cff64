// The times between which a path's motion is one smooth piece.
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// A spring passes points again and again, also those of other legs and of the laps beside its own.
void addSpringTimes(const Course& course, const Leg& leg, std::vector<double>& times) {
    const auto count = static_cast<std::ptrdiff_t>(course.path().segmentCount());
    const std::ptrdiff_t spare = course.path().closed ? count : 0;
    const auto progressAt = [&](std::ptrdiff_t point) {
        const std::ptrdiff_t lap = point < 0 ? -1 : point > count ? 1 : 0;
        return course.progressAt(static_cast<std::size_t>(point - lap * count)) +
               static_cast<double>(lap) * course.progressAt(static_cast<std::size_t>(count));
    };
    auto point = static_cast<std::ptrdiff_t>(leg.fromPoint);
    double early = leg.begins;
    for (const double late : leg.turns()) {
        const double first = leg.at(early).value;
        const double last = leg.at(late).value;
        const double slack = 1e-12 * (leg.to - leg.from);
        const double low = std::min(first, last) + slack;
        const double high = std::max(first, last) - slack;
        while (point > -spare && progressAt(point) > low)
            --point;
        for (; point <= count + spare && progressAt(point) < high; ++point) {
            if (progressAt(point) > low) times.push_back(leg.timeBetween(early, late, progressAt(point)));
        }
        point = std::min(point, count + spare);
        times.push_back(late);
        early = late;
    }
}

} // namespace

std::vector<double> PathTrajectory::breaks(std::size_t copy) const {
    const Course& course = *course_;
    std::vector<double> times{0};
    for (const Leg& leg : course.schedule.legs()) {
        if (leg.springs && leg.moves()) addSpringTimes(course, leg, times);
        if (leg.ease.kind == doc::Ease::Kind::InOutCirc) times.push_back(leg.turns().front());
        for (std::size_t point = leg.fromPoint + 1; point < leg.toPoint && leg.moves() && !leg.springs;
             ++point)
            times.push_back(leg.timeAt(course.progressAt(point)));
        times.push_back(leg.ends);
    }
    for (const LimitSpan& span : course.schedule.limits())
        times.push_back(span.begins);
    if (!std::ranges::is_sorted(times)) std::ranges::sort(times);
    for (double& time : times)
        time /= timing().copy(copy).speed;
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

} // namespace arcline::motion
