// Ready-made paths, each around its centre.
#pragma once

#include "curves/vector.hpp"
#include "document/model/model.hpp"

namespace arcline::editor::shapes {

/// Where a shape lies. The three directions are of unit length and at right angles.
struct Frame {
    Vec3 centre{0};
    Vec3 across = unitX;
    Vec3 up = unitZ;
    Vec3 normal = unitY; ///< A helix climbs along it.

    /// Turned about its normal, from `across` towards `up`.
    Frame turned(double degrees) const;
};

doc::Path line(const Frame& frame, double length);
/// Starts at `across` from the centre, and turns towards `up` for a positive sweep.
doc::Path arc(const Frame& frame, double radius, double sweepDegrees);
doc::Path circle(const Frame& frame, double radius);
doc::Path rectangle(const Frame& frame, double width, double height, double cornerRadius);
/// With no height and two radii it is a flat spiral.
doc::Path helix(const Frame& frame, double radius, double endRadius, double height, double turns);
/// The lemniscate of Gerono.
doc::Path figureEight(const Frame& frame, double width, double height);
doc::Path wave(const Frame& frame, double length, double amplitude, double cycles);

} // namespace arcline::editor::shapes
