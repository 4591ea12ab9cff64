#pragma once

#include "curves/vector.hpp"

#include <arcline/markers.hpp>

#include <cstddef>
#include <vector>

namespace arcline::motion {

/// A scene time as one track sees it.
struct Moment {
    double time = 0;         ///< Into the pass as authored, from 0 to its duration.
    Side side = Side::After; ///< Of `time`: where the velocity is read.
    bool backward = false;   ///< The pass is being played from its end.
    bool resting = false;    ///< Before the start or after the end.
    bool lapped = false;     ///< Not the first pass.
    bool needsVelocity = true;
    double elapsed = 0;   ///< Seconds of motion so far, over all passes.
    double scene = 0;     ///< The time at which to read other tracks.
    double sceneRate = 1; ///< How fast `scene` runs: -1 inside a reversed instance.
    std::size_t copy = 0;

    /// How fast `time` runs.
    double rate() const { return resting ? 0 : backward ? -1 : 1; }
};

/// Maps scene time into a looping pass.
struct Clock {
    double start = 0;
    double duration = 0;
    Loop loop = Loop::Once;

    double end() const { return start + duration; }
    bool loops() const { return loop != Loop::Once && duration > 0; }
    /// At the instant a pass ends, gives that pass's last moment.
    Moment at(double sceneTime) const;
};

/// When a track and its copies move, and its markers.
struct Timing {
    Clock clock;
    std::vector<Marker> markers{}; ///< Sorted by time.
    std::size_t copies = 1;
    double interval = 0;

    struct Own {
        double duration;
        std::vector<Marker> markers;
    };
    std::vector<Own> own{}; ///< Of copies 1 and up, when each is solved anew; else empty.

    Clock clockOf(std::size_t copy) const;
    const std::vector<Marker>& markersOf(std::size_t copy) const;
    /// A copy past the last means the last.
    Moment at(double sceneTime, std::size_t copy) const;
    /// The scene time at which every copy has finished its first pass.
    double lastEnd() const;
};

void sortByTime(std::vector<Marker>& markers);

} // namespace arcline::motion
