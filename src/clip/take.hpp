#pragma once

#include "clip/channel.hpp"
#include "document/field.hpp"
#include "motion/motion.hpp"

namespace arcline::clip {

inline constexpr std::string_view formatName = "arcline-clip";
inline constexpr int formatVersion = 1;
/// Of any number in a clip.
inline constexpr doc::Range anySize{-1e30, 1e30};

/// How a retargeted object keeps facing its travel. Both are zero when it does not face it.
struct Steering {
    Vec3 front{0};    ///< The model's axis that points along the travel.
    Vec3 turnAxis{0}; ///< It turns about this first and then tilts towards it, so that it never rolls.
};

/// One entry of a clip's `tracks`. Times are seconds into the pass. Only `position` is never empty.
struct Take {
    std::string name;
    std::string data;
    motion::Clock clock;
    bool onlyDuring = false;
    std::vector<Marker> markers;
    std::vector<double> hidden; ///< When it vanishes, comes back, vanishes again, and so on.

    Channel position;
    Channel rotation;
    Channel rotationBack;  ///< On a ping-pong's way back, in seconds since the turn.
    Channel rotationAgain; ///< On forward passes after the first.
    Channel scale;
    Channel size;
    Steering steering;

    std::size_t copy = 0; ///< Above 0 for "name#k", which follows copy k - 1.
    double interval = 0;
    std::vector<Vec3> offsets; ///< One for each copy that shares these keys; empty without any.
};

/// A take's channels as the file names them.
struct ChannelInfo {
    Channel Take::*member;
    std::string_view key;
    int width;
    std::string_view help;
};
inline constexpr std::array<ChannelInfo, 6> channelInfos{{
    {&Take::position, "position", 3, "Three numbers a key."},
    {&Take::rotation, "rotation", 4, "Quaternions x, y, z, w, to be normalised after evaluation."},
    {&Take::rotationBack, "rotationBack", 4, "The rotation on a ping-pong's way back, timed from the turn."},
    {&Take::rotationAgain, "rotationAgain", 4, "The rotation on forward passes after the first."},
    {&Take::scale, "scale", 3, "Three numbers a key. Left out while the scale is 1."},
    {&Take::size, "size", 1, "Half the height of a camera's view."},
}};

/// "name" for copy 0, then "name#1" and so on.
std::string nameOf(const motion::Motion& motion, std::size_t copy);

/// Reads and checks a clip. Messages give the JSON path and the cause; `locate` adds the file and line.
Result<std::vector<Take>> readTakes(std::string_view bytes);

/// A motion that plays a take, followed by those of its "name#k" copies.
motion::Motion replay(std::vector<Take> copies);

/// What a clip says of a track; for any other, what its poses show.
Steering steeringOf(const motion::Motion& motion);

} // namespace arcline::clip
