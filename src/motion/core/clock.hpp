#pragma once

#include "curves/vector.hpp"
#include "motion/core/copies.hpp"

#include <algorithm>
#include <arcline/markers.hpp>

#include <glm/ext/quaternion_common.hpp>

#include <cstddef>
#include <memory>
#include <vector>

namespace arcline::motion {

/// How a sequence moves the track of a step: a turn about the origin, then an offset.
struct Placement {
    Quat turn = noRotation;
    Vec3 offset{0};

    Vec3 of(const Vec3& point) const { return turn * point + offset; }
    /// The point that is moved to this one.
    Vec3 undo(const Vec3& point) const { return glm::conjugate(turn) * (point - offset); }
    bool operator==(const Placement&) const = default;
};

/// A scene time as one track sees it.
struct Moment {
    double time = 0;         ///< Into the pass as authored, from 0 to its duration.
    Side side = Side::After; ///< Of `time`: where the velocity is read.
    bool backward = false;   ///< The pass is being played from its end.
    bool resting = false;    ///< Before the start or after the end.
    bool lapped = false;     ///< Not the first pass.
    bool returning = false;  ///< On a ping-pong's way back, which a reversed instance does not change.
    bool needsVelocity = true;
    double elapsed = 0; ///< Seconds of motion so far, over all passes.
    /// The seconds since the start that `time` leaves out: whole cycles, or the rest before or after the
    /// pass.
    double beyond = 0;
    double scene = 0;     ///< The time at which to read other tracks.
    double sceneRate = 1; ///< How fast `scene` runs: -1 inside a reversed instance.
    std::size_t copy = 0;
    double round = 0; ///< How often this copy was fired before.
    /// Set in a step of a sequence, which looks at places from where it is moved to. There `scene` is the
    /// sequence's, also inside instances.
    const Placement* placed = nullptr;

    /// How fast `time` runs.
    double rate() const { return resting ? 0 : backward ? -1 : 1; }
};

/// Maps scene time into a looping pass.
struct Clock {
    double start = 0;
    double duration = 0;
    Loop loop = Loop::Once;
    double loopFrom = 0; ///< Later passes begin this far in, after an entrance. Below any duration but 0.
    double period = 0;   ///< A single pass is fired again this often, and rests between; 0 if never.

    double end() const { return start + duration; }
    bool loops() const { return loop != Loop::Once && duration > 0; }

    /// With a period as a loop of its pass and its rest, in which its markers and corners come round.
    Clock asLoop() const { return period > 0 ? Clock{start, period, Loop::Repeat} : *this; }
    /// How often it was fired before. A flight that fills its period has the instant at which the next
    /// begins.
    double roundAt(double sceneTime) const;
    /// The seconds of each pass but the first.
    double lap() const { return duration - loopFrom; }
    /// The same, there and back for a ping-pong.
    double cycle() const { return lap() * (loop == Loop::PingPong ? 2 : 1); }
    /// At the instant a pass ends, gives that pass's last moment.
    Moment at(double sceneTime) const;

    /// Counts from 0, and is a whole number.
    double passAt(double sceneTime) const;
    bool playsBackward(double pass) const { return loop == Loop::PingPong && std::fmod(pass, 2) == 1; }
    /// Whether a pass plays this time into it, and is not past its entrance for good.
    bool plays(double pass, double time) const { return pass == 0 || time >= loopFrom; }
    /// The scene time at which it does.
    double when(double pass, double time) const {
        return start + pass * lap() + (playsBackward(pass) ? loopFrom + (duration - time) : time);
    }
};

/// When a track and its copies move, and its markers.
struct Timing {
    Clock clock;
    std::vector<Marker> markers{}; ///< Sorted by time.
    std::size_t copies = 1;
    std::shared_ptr<const CopyLayout> layout{}; ///< Null without copies. Set both with `addCopies`.

    struct Own {
        double duration;
        std::vector<Marker> markers;
        std::size_t latest = 0; ///< The last copy to play it, where copies share passes; else 0.
    };
    std::vector<Own> own{}; ///< Of copies 1 and up, when their passes differ; else empty.

    /// Later laps begin otherwise than the first, as they blend in from the loop's end.
    bool blendsSeam = false;

    /// Copies of other speeds get passes and markers to match, unless `own` is filled already.
    void addCopies(std::shared_ptr<const CopyLayout> added);
    const Copy& copy(std::size_t index) const {
        static const Copy first;
        return layout ? (*layout)[std::min(index, copies - 1)] : first;
    }
    /// Some copy has a `period`.
    bool isRefired() const { return clock.period > 0 || (layout && layout->isRefired()); }
    /// Whether it goes on for ever, in either way.
    bool recurs() const { return clock.loops() || isRefired(); }
    /// 0 for copy 0's pass, else from 1 into `own`.
    std::size_t passOf(std::size_t index) const {
        if (own.empty() || index == 0) return 0;
        return layout && copy(index).pass > 0 ? copy(index).pass : std::min(index, own.size());
    }
    /// The last copy to play that pass, of those that `own` tells apart.
    std::size_t copyOfPass(std::size_t pass) const {
        return pass > 0 && own[pass - 1].latest > 0 ? own[pass - 1].latest : pass;
    }
    Clock clockOf(std::size_t copy) const;
    const std::vector<Marker>& markersOf(std::size_t copy) const;
    /// A copy past the last means the last.
    Moment at(double sceneTime, std::size_t copy) const;
    /// The scene time at which every copy has finished its first pass.
    double lastEnd() const;
    double firstStart() const { return clock.start + (layout ? layout->earliest() : 0); }
    double lastStart() const { return clock.start + (layout ? layout->latest() : 0); }
};

void sortByTime(std::vector<Marker>& markers);

} // namespace arcline::motion
