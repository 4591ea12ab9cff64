#include "export/bezier.hpp"

#include "export/exporters.hpp"
#include "export/files/recognise.hpp"
#include "export/points.hpp"
#include "motion/core/parts.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::exchange {

std::vector<BezierPoint> bezierPointsOf(const motion::Course& course, const Axes& axes) {
    std::vector<BezierPoint> points{{axes.point(course.spline.segments().front().a)}};
    for (const curves::Cubic& segment : course.spline.segments().first(course.path().segmentCount())) {
        const curves::Bezier bezier = segment.bezier();
        points.back().out = axes.offset(bezier[1] - bezier[0]);
        points.push_back({axes.point(bezier[3]), axes.offset(bezier[2] - bezier[3])});
    }
    return points;
}

bool hasCurve(const motion::Motion& motion) {
    const motion::Parts parts = motion::takeApart({.trajectory = motion.trajectory});
    const auto isCarried = [](const motion::Parts::Level& level) {
        return level.instance->carrier().moves();
    };
    return dynamic_cast<const motion::PathTrajectory*>(parts.core.get()) &&
           std::ranges::none_of(parts.levels, isCarried);
}

Curve curveOf(const motion::Motion& motion, const Axes& axes) {
    const motion::Parts parts = motion::takeApart({.trajectory = motion.trajectory});
    const motion::Course& course = *dynamic_cast<const motion::PathTrajectory&>(*parts.core).course();
    Curve curve{bezierPointsOf(course, Axes()), course.path().closed};
    // As a pose's position and velocity, since a handle is turned as a velocity is.
    const auto placed = [&](const Vec3& position, const Vec3& handle) {
        Pose pose{position, handle};
        for (const motion::Parts::Level& level : parts.levels)
            pose = level.instance->placed(pose, {}, false);
        return pose;
    };
    for (BezierPoint& point : curve.points) {
        const Pose arriving = placed(point.position, point.in);
        point = {axes.point(arriving.position), axes.offset(arriving.velocity),
                 axes.offset(placed(point.position, point.out).velocity)};
        if (parts.reversed) std::swap(point.in, point.out);
    }
    if (parts.reversed) std::ranges::reverse(curve.points);
    return curve;
}

Exported writeBezier(Job& job) {
    Exported exported;
    Json paths = Json::array();
    for (const motion::Motion* motion : job.motions) {
        auto [points, closed] = curveOf(*motion, job.axes);
        if (closed && points.size() > 1) {
            points.front().in = points.back().in;
            points.pop_back();
        }
        Json rows = Json::array();
        for (const BezierPoint& point : points) {
            Json row = Json::row();
            row.add("position", tidy(point.position)).add("in", tidy(point.in)).add("out", tidy(point.out));
            rows.push(std::move(row));
        }
        Json path = Json::object();
        path.add("name", Json::of(motion->track->name)).add("closed", Json::boolean(closed));
        path.add("points", std::move(rows));
        paths.push(std::move(path));
        exported.keys += points.size();
        job.advance();
    }
    exported.bytes = printJson(markedRoot().add("paths", std::move(paths)));
    return exported;
}

} // namespace arcline::exchange
