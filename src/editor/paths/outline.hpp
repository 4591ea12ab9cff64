// What every operation that gives a path other points is made of. A place is a parameter of the path as it
// was: 1.5 is halfway through its segment 1. On a closed path, places go on counting into a second lap.
#pragma once

#include "curves/spline.hpp"
#include "document/model/model.hpp"

#include <map>
#include <span>
#include <utility>
#include <vector>

namespace arcline::editor {

/// Computed positions are kept to a micrometre, so that they do not fill the file with digits.
Vec3 tidied(const Vec3& v);
/// Shapes that differ by less than this differ only by that rounding.
inline constexpr double sameShape = 1e-5;

/// The roll with which a segment ends. A lap that has rolled a full turn closes without unwinding it.
double rollAtEndOf(const doc::Path& path, std::size_t segment);
/// Whether a cubic point's handles are both drawn out, and in line.
bool handlesInLine(const doc::Point& point);
/// Makes its mode aligned if they are, and else free.
void settleHandleMode(doc::Point& point);

/// A path as it was before an operation.
class Outline {
public:
    explicit Outline(const doc::Path& path);

    const doc::Path& path() const { return path_; }
    const curves::Spline& spline() const { return spline_; }
    /// The place at which it ends.
    double end() const { return static_cast<double>(path_.segmentCount()); }
    /// The places of all its points.
    std::vector<double> places() const;
    /// The place at which the segment that starts at `places[i]` ends.
    double endOf(std::span<const double> places, std::size_t i) const;

    Vec3 position(double place) const { return spline_.position(spotAt(place)); }
    Vec3 direction(double place, Side side) const;
    double distanceAt(double place) const { return spline_.distanceAt(spotAt(place)); }
    double placeAt(double distance) const;
    /// The radians by which it turns at a point; 0 at an open end.
    double turnAt(std::size_t point) const;
    /// For each point, whether the motion needs it: it has timing, a tie or unknown keys, or the blend of
    /// roll, scale or spread changes course there.
    std::vector<bool> keyedPoints() const;

    struct Sample {
        Vec3 position;
        double place;
    };
    /// From one place to another, both included, in `steps` for each segment.
    std::vector<Sample> samples(double from, double to, int steps) const;

    /// The point at a whole place, and else a new one with the values that the blends have there.
    doc::Point pointAt(double place) const;
    /// A path with its points at these rising places, shaped as nearly like this one as its kind allows.
    doc::Path through(std::span<const double> places, doc::Curve curve) const;

    struct Miss {
        double distance = 0;
        double place = 0;
    };
    /// The farthest that a segment and the stretch that it replaces get from each other.
    Miss missOf(const curves::Cubic& segment, double from, double to) const;
    /// The greatest miss of a path whose points stand for these places.
    double deviationOf(const doc::Path& made, std::span<const double> places) const;
    /// Makes that the track's path. Markers go to the nearest spot of the segment that replaces theirs.
    void replace(doc::Track& track, doc::Path made, std::span<const double> places) const;

private:
    curves::Spot spotAt(double place) const;
    const curves::Cubic& segmentAt(double place) const;
    /// Exact within one segment, and else fitted, with the same directions at its ends.
    curves::Bezier between(double from, double to) const;

    doc::Path path_;
    curves::Spline spline_;
    mutable std::map<std::pair<double, double>, curves::Bezier> fitted_;
};

} // namespace arcline::editor
