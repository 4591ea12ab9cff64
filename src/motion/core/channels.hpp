// What a solved track carries besides its movement.
#pragma once

#include "motion/core/clock.hpp"

#include <arcline/channel.hpp>

#include <glm/vec4.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace arcline::motion {

/// A lens at one instant. All zero stands for none.
struct Lens {
    double fov = 0;  ///< Vertical degrees; 0 for an orthographic one.
    double size = 0; ///< Half the view's height; of a perspective one only if it is a rig's.
    double aspect = 0;

    explicit operator bool() const { return aspect > 0; }
};

/// A track's channels and lens. Immutable; `value` and `lens` never allocate.
///
/// A type that plays other tracks gives its motion one of these, which passes theirs on, and takes their
/// poses from `withoutChannels`. The finishing stage lays the track's own over it and makes them all act.
class Channels {
public:
    Channels(std::vector<TrackChannel> all, bool hasLens) : all_(std::move(all)), hasLens_(hasLens) {}
    Channels(const Channels&) = delete;
    Channels& operator=(const Channels&) = delete;
    virtual ~Channels() = default;

    /// A channel is known by its index in this list.
    std::span<const TrackChannel> all() const { return all_; }
    std::optional<std::size_t> find(std::string_view name) const {
        for (std::size_t i = 0; i < all_.size(); ++i) {
            if (all_[i].name == name) return i;
        }
        return std::nullopt;
    }
    /// At some time or other.
    bool hasLens() const { return hasLens_; }

    /// The numbers past the channel's width are 0.
    virtual glm::dvec4 value(std::size_t channel, const Moment& moment) const = 0;
    /// With what the channel `fov` or `size` does to it.
    virtual Lens lens(const Moment& moment) const = 0;
    /// Times into a copy's pass, in any order, at which the channel may jump or turn a corner.
    virtual std::vector<double> breaks(std::size_t channel, std::size_t copy) const = 0;

private:
    std::vector<TrackChannel> all_;
    bool hasLens_;
};

} // namespace arcline::motion
