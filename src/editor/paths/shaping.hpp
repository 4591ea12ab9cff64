// Operations that change a path's shape or its number of points. Each keeps markers, and the points that
// carry keys, and gives the greatest distance between the old curve and the new.
#pragma once

#include "curves/vector.hpp"
#include "document/model/model.hpp"

#include <optional>
#include <vector>

namespace arcline::editor {

/// Indices of points, in rising order. None means all.
using Chosen = std::vector<std::size_t>;

inline constexpr int mostMadePoints = 20'000;

/// Adds a point in the middle of each segment between two chosen points.
double subdivide(doc::Track& track, const Chosen& chosen);
/// Spreads `count` points evenly by distance between those that must stay, which may be more.
double resample(doc::Track& track, int count, bool keepCorners);
/// Removes chosen points for as long as the curve stays within the tolerance.
double simplify(doc::Track& track, const Chosen& chosen, double tolerance);
/// The same, but makes it a cubic with points wherever they serve best, which takes fewer.
double refit(doc::Track& track, const Chosen& chosen, double tolerance);
/// Each pass draws the chosen points halfway to the line between their neighbours. Open ends stay, and so do
/// points with a wait or a marker.
double smooth(doc::Track& track, const Chosen& chosen, double passes);

/// The chosen points at which the path turns sharply without stopping.
std::vector<std::size_t> cornersOf(const doc::Path& path, const Chosen& chosen);
/// Replaces those by circular arcs, smaller where there is no room, and makes the path a cubic.
double roundCorners(doc::Track& track, const Chosen& chosen, double radius);

/// With a tolerance, points are added until the new kind of curve keeps within it.
double convert(doc::Track& track, doc::Curve curve, std::optional<double> tolerance);

/// In the plane where that axis has the coordinate `at`, along with roll, spin, formation and a fixed target.
void mirror(doc::Track& track, doc::Axis axis, double at, std::optional<doc::Plane> plane);

} // namespace arcline::editor
