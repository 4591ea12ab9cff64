#include "curves/catmull_rom.hpp"
#include "motion/path/path.hpp"

namespace arcline::motion {
namespace {

using curves::Cubic;
using doc::Curve;

std::vector<Cubic> catmullRomSegments(const doc::Path& path, curves::Knots knots) {
    std::vector<Vec3> positions;
    positions.reserve(path.points.size());
    for (const doc::Point& point : path.points)
        positions.push_back(point.position);
    return curves::catmullRom(positions, path.closed, knots);
}

} // namespace

std::vector<Cubic> segmentsOf(const doc::Path& path) {
    if (path.points.size() == 1) return {Cubic{path.points[0].position}};
    if (path.curve == Curve::Uniform) return catmullRomSegments(path, curves::Knots::Uniform);
    if (path.curve == Curve::Centripetal) return catmullRomSegments(path, curves::Knots::Centripetal);
    if (path.curve == Curve::Chordal) return catmullRomSegments(path, curves::Knots::Chordal);
    std::vector<Cubic> segments(path.segmentCount());
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const doc::Point& from = path.points[i];
        const doc::Point& to = path.points[path.after(i)];
        if (path.curve == Curve::Cubic)
            segments[i] = Cubic::hermite(from.position, 3.0 * from.out, -3.0 * to.in, to.position);
        else if (path.curve == Curve::Quadratic && from.control)
            segments[i] = Cubic::quadratic(from.position, *from.control, to.position);
        else
            segments[i] = Cubic::line(from.position, to.position);
    }
    return segments;
}

Expected<Course> Course::plan(std::shared_ptr<const doc::Track> track, const Course* previous) {
    const auto& path = std::get<doc::Path>(track->body);
    const Vec3 end = (path.closed ? path.points.front() : path.points.back()).position;
    curves::Spline spline(segmentsOf(path), end, previous ? &previous->spline : nullptr);
    Expected<Schedule> schedule = Schedule::plan(path, spline);
    if (!schedule) return schedule.error();
    return Course{std::move(track), std::move(spline), std::move(*schedule)};
}

double Course::timeAt(double parameter) const {
    if (parameter <= 0) return 0;
    const Leg& leg = schedule.legReaching(parameter);
    if (!leg.moves()) return parameter < static_cast<double>(leg.toPoint) ? leg.begins : leg.ends;
    return leg.timeAt(byDistance() ? spline.distanceAt(spline.atParameter(parameter)) : parameter);
}

double Course::arrivalAt(std::size_t point) const {
    const Leg& leg = schedule.legReaching(static_cast<double>(point));
    return point > 0 && point == leg.toPoint ? leg.ends : timeAt(static_cast<double>(point));
}

curves::Spot Course::spotAt(double time) const {
    double progress = schedule.legAt(time, Side::After).at(time).value;
    const double lap = progressAt(path().segmentCount());
    if (path().closed && (progress < 0 || progress > lap)) progress -= lap * std::floor(progress / lap);
    return byDistance() ? spline.atDistance(progress) : spline.atParameter(progress);
}

} // namespace arcline::motion
