// One copy of a motion as keys, over a pass, a period or a range.
#pragma once

#include "clip/keyed_track.hpp"
#include "export/bake/motion_span.hpp"

#include <algorithm>

namespace arcline::clip {

inline constexpr double rotationTolerance = 0.5; ///< Degrees.
/// The loosest for a scale, which is a factor and so needs as much in pixels as in metres.
inline constexpr double scaleTolerance = 0.001;

/// Degrees, where keys are joined by straight lines.
inline constexpr double fovTolerance = 0.01;

/// For one of the designer's channels, whose unit is not known: a thousandth, or that share of how far it
/// ranges if that is less. The export's own tolerance replaces the thousandth if it is finer.
double channelTolerance(const Signal& signal, double exportTolerance);

/// Differences from the editor: those allowed, or the worst found.
struct Errors {
    double position = 0;
    double rotation = 0; ///< Degrees.

    Errors atLeast(const Errors& other) const {
        return {std::max(position, other.position), std::max(rotation, other.rotation)};
    }
};

class TrackFitter {
public:
    /// `others` is the tolerance of channels but position and rotation. Without it they are left out.
    TrackFitter(Errors allowed, std::optional<double> others, Budget& budget)
        : allowed_(allowed), others_(others), budget_(budget) {}

    /// With the motion's own clock.
    KeyedTrack onePass(const motion::Motion& motion, std::size_t copy);
    /// Several passes as one that repeats.
    KeyedTrack onePeriod(const motion::Motion& motion, std::size_t copy, int passes);
    /// Played once. Markers count from the scene time `markersFrom`, which may lie before the span.
    KeyedTrack baked(const motion::Motion& motion, std::size_t copy, TimeRange span, double markersFrom);
    /// The rotation in every pass; none if there never is any.
    std::optional<NamedChannel> turning(const motion::Motion& motion, std::size_t copy);

    const Errors& found() const { return found_; }

private:
    Channel keysOf(const MotionSpan& motionSpan, const ChannelInfo& info);
    KeyedTrack takeOf(const MotionSpan& motionSpan, const motion::Clock& clock);
    void addLaterPasses(const motion::Motion& motion, std::size_t copy, NamedChannel& rotation);

    Errors allowed_;
    std::optional<double> others_;
    Budget& budget_;
    Errors found_;
};

/// The passes that keys play once before they loop: the first, if later ones blend in from the seam, and any
/// more that a marker after the pass would otherwise recur in.
int leadingPasses(const motion::Timing& timing);

/// Each copy's offset from copy 0, if within their passes they differ by only that; else empty.
std::vector<Vec3> offsetsOf(const motion::Motion& motion, Budget& budget);

} // namespace arcline::clip
