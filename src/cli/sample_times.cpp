#include "cli/sample_times.hpp"

#include "base/text.hpp"
#include "checks/sweep.hpp"
#include "curves/roots.hpp"
#include "curves/spline.hpp"
#include "document/fields/fields.hpp"
#include "export/points.hpp"

namespace arcline::cli {

const int mostSteps = doc::mostSamples;

namespace {

// The start, `timeOf` each whole step, and the end. A step that all but reaches the end is the end.
template <class TimeOf>
Expected<std::vector<double>> stepThrough(const motion::Clock& clock, double steps, std::string_view advice,
                                          TimeOf timeOf) {
    if (!(steps <= mostSteps))
        return Failure{Message("that would be more than {0} samples. {1}", mostSteps, advice)};
    std::vector<double> times{clock.start};
    for (int step = 1; step < steps - 1e-6; ++step)
        times.push_back(timeOf(step));
    if (steps > 0) times.push_back(clock.end());
    return times;
}

Expected<std::vector<double>> spacedTimes(const motion::SolvedScene& scene, const motion::Motion& motion,
                                          std::size_t copy, double spacing) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    const double tolerance = std::max(1e-9 * motion.trajectory->length(), 1e-9);
    const std::vector<checks::Hop> hops = checks::sweep(
        motion, copy, checks::cutsBetween(scene, motion, copy, clock.start, clock.end()), tolerance);
    if (hops.empty()) return std::vector{clock.start};
    std::vector<curves::Cubic> segments;
    segments.reserve(hops.size());
    for (const checks::Hop& hop : hops) {
        const auto [from, control, to] = hop.hull(0, hop.seconds());
        segments.push_back(curves::Cubic::quadratic(from, control, to));
    }
    const curves::Spline way(std::move(segments), motion.position(clock.end(), copy));

    std::size_t hop = 0;
    return stepThrough(clock, way.length() / spacing, "Use a larger --spacing.", [&](int step) {
        const double distance = step * spacing;
        // The slack gives a sample that falls on a wait the time of arrival, not of departure.
        while (hop + 1 < hops.size() && way.startOf(hop + 1) < distance - 10 * tolerance)
            ++hop;
        // The spline's own inverse is fitted for speed. Bisection gives every digit that is printed.
        const auto reached = [&](double u) { return way.distanceAt({hop, u}) >= distance; };
        return std::lerp(hops[hop].begins, hops[hop].ends, curves::boundary(0.0, 1.0, reached, 36));
    });
}

} // namespace

Expected<std::vector<double>> sampleTimes(const SampleRequest& request, const motion::SolvedScene& scene,
                                          const motion::Motion& motion) {
    if (!request.times.empty()) return request.times;
    if (request.spacing) return spacedTimes(scene, motion, request.copy, *request.spacing);
    if (!request.fps)
        return exchange::evenTimes(motion, request.count.value_or(motion.sampleCount()), request.copy);
    const motion::Clock clock = motion.timing().clockOf(request.copy);
    return stepThrough(clock, clock.duration * *request.fps, "Use a lower --fps.",
                       [&](int frame) { return clock.start + frame / *request.fps; });
}

} // namespace arcline::cli
