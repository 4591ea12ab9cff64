// An emitter's pattern, for a game to fire from a real gunner at a real target.
#pragma once

#include <arcline/track.hpp>

#include <glm/vec3.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

namespace arcline {

/// What the bursts of one step read. What is left out is where the designer put it.
struct GunPlaces {
    std::optional<glm::dvec3> from{};
    std::optional<glm::dvec3> aim{};    ///< For a pattern that has an `aim`.
    std::optional<glm::dvec3> facing{}; ///< The gunner's direction, for one that is `relative`.
};

/// Fires an emitter of a Clip or a Scene, which must outlive it. Only making one allocates.
///
///     gun.advance(seconds, {.from = boss, .aim = player});
///     const std::size_t count = gun.positions(places);
class Gun {
public:
    /// Its clock starts at the first burst. A track that is no emitter never fires.
    explicit Gun(const Track& emitter);
    Gun(Gun&& other) noexcept;
    Gun& operator=(Gun&& other) noexcept;
    ~Gun();

    /// The most shots that can be in flight at once.
    std::size_t capacity() const noexcept;
    /// The seconds since its first burst.
    double time() const noexcept;
    /// Whether it has fired all, and no shot is left. A pattern that loops finishes only after `ceaseFire`.
    bool finished() const noexcept;

    /// A burst that falls inside the step is already on its way at the step's end. Time never runs backwards.
    void advance(double seconds, const GunPlaces& places = {}) noexcept;
    /// No more bursts fire; shots in flight go on.
    void ceaseFire() noexcept;
    /// Begins again, with no shots.
    void restart() noexcept;

    /// Of the shots in flight, oldest first. Writes as many as fit, and says how many that is.
    std::size_t positions(std::span<glm::vec3> out) noexcept;
    /// How many are in flight.
    std::size_t count() const noexcept;

    /// That shot hit something. All indices hold until the next `advance` or `positions`.
    void remove(std::size_t index) noexcept;
    /// With what the channels do to it. Not visible if there is no such shot.
    Pose pose(std::size_t index) const noexcept;
    /// Of one of the track's channels, such as `opacity`; zero if there is no such shot.
    glm::dvec4 value(const TrackChannel& channel, std::size_t index) const noexcept;
    /// Which of the track's copies that shot is. It stays the same while the shot flies, and no other has it.
    std::size_t copy(std::size_t index) const noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arcline
