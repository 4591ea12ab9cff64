#include "export/bezier.hpp"

#include "export/exporters.hpp"
#include "export/files/recognise.hpp"
#include "export/points.hpp"
#include "motion/path/path.hpp"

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

Exported writeBezier(Job& job) {
    Exported exported;
    Json paths = Json::array();
    for (const motion::Motion* motion : job.motions) {
        std::vector<BezierPoint> points = bezierPointsOf(*motion->course(), job.axes);
        const bool closed = motion->course()->path().closed;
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
