// An emitter in a clip. Its track's keys are the way of a shot that is fired from the origin to the front.
#pragma once

#include "clip/keyed_track.hpp"

namespace arcline::clip {

/// Of all a clip's patterns: those of a document, and as many again in parts.
inline constexpr std::size_t mostShots = 2'000'000;
/// Not x, y and z: a JavaScript engine that has seen objects in those boxes the numbers of all a game's
/// vectors.
inline constexpr std::array<std::string_view, 3> axisKeys{"xs", "ys", "zs"};

/// A number for each burst or shot. The values repeat, and grow by `step` each time that they do.
struct Column {
    std::vector<double> values{};
    double step = 0;

    double at(std::size_t index, double otherwise = 0) const {
        if (values.empty()) return otherwise;
        const std::size_t rounds = index / values.size();
        return values[index % values.size()] + static_cast<double>(rounds) * step;
    }
};

/// Where bursts leave from, or what they aim at.
struct KeyedPlace {
    /// The place is `offset` in the frame of a part, which is read when a burst fires. The source copies of a
    /// muzzle are `parts` in a row, or the shots of one.
    std::optional<std::size_t> part{};
    std::size_t parts = 1;
    Vec3 offset{0};
    std::array<Column, 3> axes{}; ///< Without a part: x, y and z for each burst.
};

/// In the document's axes, seconds and degrees.
struct KeyedPattern {
    std::size_t bursts = 1;
    std::size_t count = 1;
    bool flat = false;
    bool tilt = false;
    bool relative = false;
    double done = 0; ///< Seconds after the track's start.
    KeyedPlace from;
    std::optional<KeyedPlace> aim;
    Column time, period, hidden, source, facing;
    Column heading, pitch, speed, life, shape;
    std::vector<KeyedTrack> shapes; ///< After the track's own, which is shape 0.
    std::vector<KeyedTrack> sways;  ///< None, or one for each shape.
};

struct ColumnInfo {
    std::string_view key;
    Column KeyedPattern::*column;
    bool ofShots;
    doc::Range range;
    std::string_view help;
};
// clang-format off
inline constexpr auto columnInfos = std::to_array<ColumnInfo>({
    {"time", &KeyedPattern::time, false, anySize, "When each burst first fires, after the track's start."},
    {"period", &KeyedPattern::period, false, {0, 1e30}, "It fires again this often; 0 if never."},
    {"hidden", &KeyedPattern::hidden, false, doc::zeroToOne, "1 if its shots never show."},
    {"source", &KeyedPattern::source, false, {0, 1e30}, "The copy that fires it."},
    {"facing", &KeyedPattern::facing, false, anySize, "What headings count from, without an aim or a part."},
    {"heading", &KeyedPattern::heading, true, anySize, "Of each shot."},
    {"pitch", &KeyedPattern::pitch, true, anySize, "Upwards."},
    {"speed", &KeyedPattern::speed, true, {1e-30, 1e30}, "It plays its keys this many times as fast."},
    {"life", &KeyedPattern::life, true, {0, 1e30}, "The seconds after which it is stopped."},
    {"shape", &KeyedPattern::shape, true, {0, 1e30}, "Whose keys it plays: 0 for the track's, then the shapes'."},
});
// clang-format on

/// Gives an entry with a pattern its `shots`, and the clock of the first. `parts` must outlive it.
void addShots(KeyedTrack& keyed, std::span<const KeyedTrack> parts);
/// The channels of those shots.
std::shared_ptr<const motion::Channels> channelsOfShots(const KeyedTrack& keyed);

} // namespace arcline::clip
