#pragma once

#include <arcline/anchor.hpp>
#include <arcline/channel.hpp>
#include <arcline/feed.hpp>
#include <arcline/markers.hpp>

#include <glm/ext/quaternion_double.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace arcline {

struct MissileSettings;

namespace motion {
class CopyTable;
struct Motion;
class Trajectory;
} // namespace motion

/// Where an object is at one instant.
struct Pose {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};          ///< Units a second; zero at rest.
    glm::dquat rotation{1, 0, 0, 0}; ///< Turns +Z to the facing and +Y to up.
    glm::dvec3 scale{1};
    bool visible = true;    ///< False outside its motion, for a track that shows only during it.
    double size = 0;        ///< Half the height of a camera's view at the point it looks at; else 0.
    Gait gait = Gait::Idle; ///< Of a feed; idle for anything else.
    double fov = 0;         ///< A perspective camera's vertical field of view in degrees; else 0.
    double aspect = 0;      ///< A camera's picture's width over its height; else 0.
};

/// One object's motion as a function of scene time. It rests in its first pose before its start and in its
/// last after its end. Queries never allocate, and any number of threads may make them at once.
/// A `copy` counts from 0, the track itself; one past the last means the last.
class Track {
public:
    /// Tracks come from Scene::find and Scene::tracks, and live as long as their scene or a copy of it.
    explicit Track(const motion::Motion& motion, const motion::CopyTable* copies = nullptr) noexcept;

    const std::string& name() const noexcept;
    /// The designer's JSON as text; empty when there is none.
    const std::string& data() const noexcept;
    /// Empty, or why the track has no solution. It then stands still, or fails to turn if it only
    /// looks at a track that has none.
    const std::string& problem() const noexcept;

    /// The anchors to which its pass's two ends are tied; null for an end that is not.
    const Anchor* fromAnchor() const noexcept;
    const Anchor* toAnchor() const noexcept;

    /// The scene time at which the first pass begins.
    double start(std::size_t copy = 0) const noexcept;
    /// Seconds for one pass; a ping-pong's pass is one way.
    double duration(std::size_t copy = 0) const noexcept;
    Loop loop() const noexcept;
    /// The seconds of an entrance that only the first pass has; else 0.
    double loopFrom(std::size_t copy = 0) const noexcept;
    /// For a track that is fired `at` a marker: how often that copy is fired again, or 0 if never.
    double period(std::size_t copy = 0) const noexcept;
    /// How many objects play this track: 1 unless it has `copies`.
    std::size_t copyCount() const noexcept;

    /// For a `Missile` that chases a target of the game's. Null unless the track is a missile.
    const MissileSettings* missile() const noexcept;

    /// The cheapest query.
    glm::dvec3 position(double time) const noexcept;
    glm::dvec3 position(double time, std::size_t copy) const noexcept;
    /// Of every copy, shown or not, within 0.0001 and the rounding of floats: for thousands, several times as
    /// fast. Writes as many as fit, and says how many that is.
    std::size_t positions(double time, std::span<glm::vec3> out) const noexcept;
    Pose pose(double time, std::size_t copy = 0) const noexcept;

    /// The values that it carries. Its `scale` and `rotation`, and a lens's `fov` or `size`, are in the pose
    /// too.
    std::span<const TrackChannel> channels() const noexcept;
    /// Null if it has none of that name. It lives as long as the track.
    const TrackChannel* findChannel(std::string_view name) const noexcept;
    /// Of one of this track's own `channels`, with no search; of another track's, by its name, or else zero.
    /// The numbers past its width are 0.
    glm::dvec4 value(const TrackChannel& channel, double time, std::size_t copy = 0) const noexcept;
    /// The same by name; none if it has no such channel.
    std::optional<glm::dvec4> value(std::string_view channel, double time,
                                    std::size_t copy = 0) const noexcept;

    /// Sorted by time.
    std::span<const Marker> markers(std::size_t copy = 0) const noexcept;
    /// Every crossing in (from, to] once and in order, over any number of loops; when `to` is before
    /// `from`, those in [to, from) in reverse.
    Crossings crossings(double from, double to, From first = From::Excluded,
                        std::size_t copy = 0) const noexcept;

private:
    friend class Gun;
    friend class Player;
    friend class Route;
    const motion::Trajectory* trajectory_;
    const motion::Motion* motion_;
    const motion::CopyTable* copies_;
};

} // namespace arcline
