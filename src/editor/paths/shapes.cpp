#include "editor/paths/shapes.hpp"

#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/shaping.hpp"

#include <algorithm>

namespace arcline::editor::shapes {
namespace {

// In a frame's own coordinates: across, up, normal.
struct Knot {
    Vec3 position;
    Vec3 handle{0}; // The one that leaves; the other is its opposite.
};

doc::Path pathThrough(const Frame& frame, const std::vector<Knot>& knots, bool closed) {
    double size = 0;
    for (const Knot& knot : knots)
        size = std::max(size, glm::length(knot.position));
    const int decimals = decimalsFor(size / 2e4);
    const auto placed = [&](const Vec3& v) {
        return frame.across * v.x + frame.up * v.y + frame.normal * v.z;
    };
    doc::Path path{.curve = doc::Curve::Linear, .closed = closed, .duration = doc::defaultPathDuration};
    if (closed) path.loop = Loop::Repeat;
    for (const Knot& knot : knots) {
        doc::Point& point = path.points.emplace_back(
            pointAt(rounded(frame.centre + rounded(placed(knot.position), decimals), 9)));
        if (knot.handle == Vec3(0)) continue;
        path.curve = doc::Curve::Cubic;
        point.handles = doc::HandleMode::Mirrored;
        point.out = rounded(placed(knot.handle), decimals);
        point.in = Vec3(0) - point.out;
    }
    return path;
}

// Knots at even steps of an angle, of a quarter turn at most. `shape` gives the position and its derivative
// by the angle. The handle that suits a circle suits these relatives of it too.
template <class Shape>
doc::Path swept(const Frame& frame, double sweep, double longestStep, bool closed, Shape shape) {
    const int steps = std::max(static_cast<int>(std::ceil(std::abs(sweep) / longestStep - 1e-9)), 1);
    std::vector<Knot> knots;
    for (int i = 0; i < (closed ? steps : steps + 1); ++i)
        knots.push_back(shape(sweep * i / steps, sweep / steps));
    return pathThrough(frame, knots, closed);
}

// The length of a handle that makes a segment of this angle nearest to the unit circle.
double circular(double step) {
    return 4 * std::tan(step / 4) / 3;
}

doc::Path coil(const Frame& frame, double radius, double endRadius, double height, double sweep,
               bool closed) {
    return swept(frame, sweep, pi / 2, closed, [&](double angle, double step) {
        const double share = sweep != 0 ? angle / sweep : 0;
        const double growth = sweep != 0 ? step / sweep / 3 : 0;
        const Vec3 outward(std::cos(angle), std::sin(angle), 0);
        const double reach = std::lerp(radius, endRadius, share);
        return Knot{outward * reach + unitZ * (height * share),
                    Vec3(-outward.y, outward.x, 0) * (reach * circular(step)) +
                        (outward * (endRadius - radius) + unitZ * height) * growth};
    });
}

} // namespace

Frame Frame::turned(double degrees) const {
    const double cosine = std::cos(toRadians(degrees));
    const double sine = std::sin(toRadians(degrees));
    return {centre, across * cosine + up * sine, up * cosine - across * sine, normal};
}

doc::Path line(const Frame& frame, double length) {
    return pathThrough(frame, {{unitX * (-length / 2)}, {unitX * (length / 2)}}, false);
}

doc::Path arc(const Frame& frame, double radius, double sweepDegrees) {
    return coil(frame, radius, radius, 0, toRadians(sweepDegrees), false);
}

doc::Path circle(const Frame& frame, double radius) {
    return coil(frame, radius, radius, 0, 2 * pi, true);
}

doc::Path rectangle(const Frame& frame, double width, double height, double cornerRadius) {
    const double x = width / 2;
    const double y = height / 2;
    doc::Track track{.body =
                         pathThrough(frame, {{{-x, -y, 0}}, {{x, -y, 0}}, {{x, y, 0}}, {{-x, y, 0}}}, true)};
    if (cornerRadius > 0) roundCorners(track, {}, cornerRadius);
    return std::get<doc::Path>(track.body);
}

doc::Path helix(const Frame& frame, double radius, double endRadius, double height, double turns) {
    return coil(frame, radius, endRadius, height, 2 * pi * turns, false);
}

doc::Path figureEight(const Frame& frame, double width, double height) {
    return swept(frame, 2 * pi, pi / 4, true, [&](double angle, double step) {
        return Knot{{width / 2 * std::sin(angle), height / 2 * std::sin(2 * angle), 0},
                    {width / 2 * std::cos(angle) * circular(step),
                     height / 2 * std::cos(2 * angle) * circular(2 * step), 0}};
    });
}

doc::Path wave(const Frame& frame, double length, double amplitude, double cycles) {
    const double sweep = 2 * pi * cycles;
    return swept(frame, sweep, pi / 2, false, [&](double angle, double step) {
        return Knot{{length * (angle / sweep - 0.5), amplitude * std::sin(angle), 0},
                    {length * circular(step) / sweep, amplitude * std::cos(angle) * circular(step), 0}};
    });
}

} // namespace arcline::editor::shapes
