#pragma once

#include <arcline/track.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace arcline {

/// A marker that one of a track's copies has passed.
struct Event {
    const Marker* marker = nullptr;
    double time = 0; ///< Scene time.
    std::size_t copy = 0;
};

/// One playback of a track of a Clip or a Scene, which must outlive it. Only making one, or replacing its
/// track, allocates.
///
///     player.advance(seconds);
///     while (const auto event = player.nextEvent()) react(*event);
///     draw(player.pose());
class Player {
public:
    /// Begins playing at scene time 0, or earlier if the track or a marker is earlier.
    explicit Player(const Track& track);

    const Track& track() const noexcept { return track_; }

    /// Goes on with a newer version of the track; the old one may be gone already. The time, speed, pause and
    /// retargeting stay. It fires no marker and repeats none, and drops the events not yet read.
    void replace(const Track& track);

    void play() noexcept { playing_ = true; }
    void pause() noexcept { playing_ = false; }
    bool playing() const noexcept { return playing_; }
    /// Scene seconds for each second given to `advance`. Below 0 it plays in reverse, back to its beginning.
    double speed() const noexcept { return speed_; }
    void setSpeed(double speed) noexcept { speed_ = speed; }

    /// Scene time.
    double time() const noexcept { return time_; }
    /// Jumps without events and drops those not yet read. A marker at that very time comes with the next
    /// step.
    void seek(double time) noexcept;
    /// Whether nothing more will happen in the direction of play. A loop never finishes forwards.
    bool finished() const noexcept;

    /// Moves time on unless paused. Drops the events of the step before.
    void advance(double seconds) noexcept;
    /// The markers that the last step passed, one a call, in the order of play and then of the copies.
    /// A step tells at most 100,000 more than one pass of every copy has, so a tiny loop cannot hang a game.
    std::optional<Event> nextEvent() noexcept;

    Pose pose(std::size_t copy = 0) const noexcept { return poseAt(time_, copy); }
    /// At any scene time, retargeted.
    Pose poseAt(double time, std::size_t copy = 0) const noexcept;

    /// Bends the pass so that copy 0 goes from `from` to `to` in the same time; other copies bend as much.
    /// A plain launch becomes the exact arc of the same gravity. What faces its travel turns with it.
    void retarget(const glm::dvec3& from, const glm::dvec3& to) noexcept;
    /// Retargets each end that is tied to the anchor of that name, which is now at `position`; the other end
    /// stays as it is. False if neither is tied to it.
    bool moveAnchor(std::string_view name, const glm::dvec3& position) noexcept;

private:
    struct Aim {
        enum class Of { Nothing, End, Anchor };
        Of of = Of::Nothing;
        glm::dvec3 position{0};
    };
    void bend() noexcept;
    bool comesAfter(std::size_t copy, std::size_t other) const noexcept;
    Track track_;
    double first_ = 0; // The scene times between which anything happens.
    double last_ = 0;
    double time_ = 0;
    double speed_ = 1;
    bool playing_ = true;
    bool fresh_ = true;
    bool forwards_ = true;
    std::vector<Crossings::Iterator> pending_; // For each copy.
    std::vector<std::size_t> queue_;           // Begins with a heap of the copies that have an event to tell.
    std::size_t queued_ = 0;
    std::size_t mostEvents_ = 0;
    std::size_t told_ = 0;
    Aim fromAim_;
    Aim toAim_;
    glm::dvec3 startShift_{0};
    glm::dvec3 endShift_{0};
    glm::dvec3 front_{0};
    glm::dvec3 turnAxis_{0};
};

} // namespace arcline
