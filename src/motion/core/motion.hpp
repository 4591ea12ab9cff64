#pragma once

#include "document/model/model.hpp"
#include "motion/core/channels.hpp"
#include "motion/core/status.hpp"
#include "motion/core/trajectory.hpp"

namespace arcline::motion {

class EmitterTrajectory;
struct Course;
struct FlightPath;
class SequenceTrajectory;

/// The anchors to which the ends of a pass are tied, or null. An anchor's own ends are tied to itself.
struct TiedEnds {
    std::shared_ptr<const Anchor> from{};
    std::shared_ptr<const Anchor> to{};
};

/// One track, solved. A track that failed stands still, so every query works on every track.
struct Motion {
    std::shared_ptr<const doc::Track> track;
    Status status;
    double anchor = 0; ///< The scene time of its `start` or `end`.
    std::shared_ptr<const Trajectory> trajectory;
    std::shared_ptr<const Poser> poser;
    std::shared_ptr<const Channels> channels;       ///< Null if it has none, and no lens.
    std::shared_ptr<const MissileSettings> missile; ///< Of copy 0; null unless it is a solved missile.
    bool onlyDuring = false;                        ///< Its `visible`, with the default applied.
    /// It shows an earlier simulation, or depends on a track that does: see BuildOptions::simulate.
    bool stale = false;
    std::string data;
    TiedEnds tiedEnds;

    const Timing& timing() const { return trajectory->timing(); }
    const Clock& clock() const { return timing().clock; }
    Vec3 position(double time, std::size_t copy = 0) const;
    Pose pose(double time, std::size_t copy = 0) const;
    Pose pose(const Moment& moment) const {
        Pose shown = poser->pose(moment);
        shown.visible = shown.visible && !(onlyDuring && moment.resting);
        if (moment.copy > 0) shown.scale *= timing().copy(moment.copy).scale;
        return shown;
    }

    std::span<const TrackChannel> allChannels() const;
    /// At a scene time; none if it has no channel of that name.
    std::optional<glm::dvec4> channel(std::string_view name, double time, std::size_t copy = 0) const;
    /// It can be looked through. Its poses then have an `aspect`, and a `fov` or else a `size`.
    bool hasLens() const { return channels && channels->hasLens(); }

    /// The trajectory as the track's type solved it, without modifiers. Null if that is no `Type`.
    template <class Type>
    std::shared_ptr<const Type> solvedAs() const {
        return std::dynamic_pointer_cast<const Type>(unmodified(trajectory));
    }
    /// Null unless it is a solved track of that type.
    const Course* course() const;
    const FlightPath* flightPath(std::size_t copy = 0) const;
    const EmitterTrajectory* emitter() const;
    const SequenceTrajectory* sequence() const;

    /// The scene time of a marker in the first pass, `start` and `end` included.
    std::optional<double> markerTime(std::string_view name) const;
    /// Its `samples`, with the default applied.
    int sampleCount() const;
};

/// The same for a timing that is not yet part of a motion.
std::optional<double> markerTime(const Timing& timing, std::string_view name);
/// Seconds after a copy's start. A marker that does not happen stands for the end.
double timeOfMarker(const Timing& timing, std::string_view name, std::size_t copy = 0);

} // namespace arcline::motion
