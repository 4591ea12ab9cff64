// What any track may carry besides its movement: values that change with time, and a lens.
#pragma once

#include "base/expected.hpp"
#include "document/model/values.hpp"

#include <glm/vec4.hpp>

#include <string_view>

namespace arcline::doc {

/// The names that mean something to Arcline. Any other only reaches the game.
inline constexpr std::string_view scaleChannel = "scale";
inline constexpr std::string_view rotationChannel = "rotation";
inline constexpr std::string_view opacityChannel = "opacity";
inline constexpr std::string_view colorChannel = "color";
inline constexpr std::string_view fovChannel = "fov";
inline constexpr std::string_view sizeChannel = "size";

/// A number, or a list of 2 to 4.
struct KeyValue {
    glm::dvec4 numbers{0}; ///< Those past the width are 0.
    int width = 1;
    bool operator==(const KeyValue&) const = default;
};

/// How a value goes from a key to the next.
struct KeyEase {
    Ease curve{};
    bool hold = false; ///< It stays, then jumps. `curve` then means nothing.
    bool operator==(const KeyEase&) const = default;
};

/// Placed by one of `time`, `point` and `marker`, plus `offset`.
struct ChannelKey {
    std::optional<double> time{};
    std::optional<double> point{};
    std::optional<std::string> marker{};
    double offset = 0;
    KeyValue value{};
    KeyEase ease{};
    Extras extras{};
    bool operator==(const ChannelKey&) const = default;
};

struct Channel {
    std::string name{};
    std::vector<ChannelKey> keys{}; ///< In any order. Of two at one time, the later in the list counts.
    Extras extras{};

    /// Its keys all have this width, but that a `scale` may have plain numbers among its lists.
    int width() const;
    bool operator==(const Channel&) const = default;
};

inline constexpr double defaultFov = 60;

/// Orthographic with a `size`; else perspective.
struct Lens {
    std::optional<double> fov{};
    std::optional<double> size{};
    double aspect = 16.0 / 9;
    Extras extras{};
    bool operator==(const Lens&) const = default;
};

struct Track;

/// Checks a track's channels and lens, as far as the track alone can tell.
Expected<void> checkChannels(const Track& track);

} // namespace arcline::doc
