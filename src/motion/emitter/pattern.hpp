// An emitter as data: when each burst fires and from where, how each shot is turned, and the way that it
// goes. Documents and clips both make one.
#pragma once

#include "motion/core/rhythm.hpp"
#include "motion/finish/modified.hpp"

#include <cstdint>

namespace arcline::motion {

/// Radians. The yaw turns the front towards the side, after the pitch has turned it upwards.
struct Bearing {
    double yaw = 0;
    double pitch = 0;

    Bearing operator+(const Bearing& other) const { return {yaw + other.yaw, pitch + other.pitch}; }
};

/// The directions by which a pattern is laid out, at right angles.
struct Compass {
    Vec3 front = unitZ;
    Vec3 side = unitX;
    Vec3 up = unitY;

    /// `flat` is for the XY plane.
    static Compass of(bool flat) { return flat ? Compass{unitX, unitY, unitZ} : Compass{}; }
    /// Straight up or down, the yaw is 0.
    Bearing towards(const Vec3& sight) const;
    Quat turn(const Bearing& bearing) const;
};

/// Where a burst leaves from, and what its headings count from.
struct Aiming {
    Vec3 muzzle{0};
    Vec3 target{0};    ///< If the pattern aims.
    double facing = 0; ///< The source's yaw, if the pattern is relative.
};

struct Burst {
    double time = 0;          ///< The scene time at which it first fires.
    double period = 0;        ///< It fires again this often; 0 if never.
    Aiming aiming{};          ///< Of its first firing.
    Bearing bearing{};        ///< That follows from it.
    std::uint32_t source = 0; ///< The copy that fires it.
    bool shown = true;
};

struct PatternShot {
    Bearing bearing{}; ///< Added to its burst's.
    double speed = 1;  ///< It plays its way this many times as fast.
    double whole = 0;  ///< The seconds that the way then takes.
    double life = 0;   ///< Fewer, if it is stopped.
    std::uint32_t shape = 0;
};

/// How the shots move when they are fired from the origin to the front. A moment's `copy` is the shot.
class ShotWay {
public:
    ShotWay() = default;
    ShotWay(const ShotWay&) = delete;
    ShotWay& operator=(const ShotWay&) = delete;
    virtual ~ShotWay() = default;

    virtual Vec3 place(const Moment& moment) const = 0;
    virtual Pose pose(const Moment& moment) const = 0;
    virtual bool onlyMovesAndTurns() const = 0;
    /// As a trajectory's.
    virtual std::vector<double> breaks(std::size_t shot) const = 0;
    /// What is added after the shot is turned, as by a modifier in the world's axes. Its scale is not used.
    virtual bool sways() const = 0;
    virtual Effect sway(const Moment& moment) const = 0;
};

/// Takes a pattern from the document's axes to a clip's.
struct Conversion {
    double factor = 1; ///< Below 0 it mirrors.
    Quat turn = noRotation;
    Quat twist = noRotation;
    Vec3 offset{0};

    Vec3 point(const Vec3& own) const { return turn * own * factor + offset; }
    Vec3 ownDirection(const Vec3& converted) const { return glm::conjugate(turn) * converted / factor; }
    Vec3 ownPoint(const Vec3& converted) const { return ownDirection(converted - offset); }
};

struct Pattern {
    Compass compass;
    Conversion conversion;     ///< Comes last: all else here is in the document's axes.
    std::size_t count = 1;     ///< Of shots in a burst: shot i of burst b is b * count + i.
    std::vector<Burst> bursts; ///< In the order of their shots, which need not be that of time.
    std::vector<PatternShot> shots;
    /// A shot for each shape. Shots of one shape go the same way, but for their speed and where they are
    /// stopped.
    std::vector<std::size_t> shapes{0};
    /// Of a shot at a speed of 1: one list for all, or one for each shape.
    std::vector<std::vector<Marker>> markers;
    std::shared_ptr<const ShotWay> way;

    bool aims = false;
    bool tilts = false;
    bool relative = false;
    /// One for each source copy, or one track with those copies. With none, or no `aim` that moves, a burst's
    /// `aiming` holds for all its firings.
    std::vector<Site> sources;
    Site aim;
    /// Whether later firings differ from the first, and so read those places again.
    bool rereads = false;
    Rhythm rhythm; ///< Of what they then read.

    const std::vector<Marker>& markersOf(std::size_t shot) const {
        return markers[markers.size() > 1 ? shots[shot].shape : 0];
    }
    /// The pose of a burst's source, with the muzzle as its position. There are `sources`.
    Pose sourceAt(const Burst& burst, double time) const;
    /// With what the places are at a scene time.
    Aiming read(const Burst& burst, double time) const;
    /// `round` counts the firings before this one.
    Aiming aimingOf(const Burst& burst, double round) const {
        return rereads && round > 0 ? read(burst, burst.time + round * burst.period) : burst.aiming;
    }
    Bearing bearingOf(const Aiming& aiming) const;

    /// A shot that leaves `muzzle` on its burst's bearing.
    Vec3 place(const Moment& moment, const Vec3& muzzle, const Bearing& bearing) const;
    Pose pose(const Moment& moment, const Vec3& muzzle, const Bearing& bearing) const;
    /// A shot's moment by the seconds since it was fired.
    Moment momentOf(std::size_t shot, double age) const;

    /// With each shot's `life`, or else its `whole` way and no markers. Copy 0 has the marker `done`.
    Timing timing(bool stopped = true) const;
};

/// Ascending times up to `end`, which is then the last.
std::vector<double> cutOff(std::vector<double> times, double end);

} // namespace arcline::motion
