// A keyed track's pose: its keys, and then its steps.
#pragma once

#include "clip/keyed_track.hpp"

namespace arcline::clip {

Vec3 composedPosition(const KeyedTrack& keyed, const motion::Moment& moment,
                      std::span<const KeyedTrack> parts);
Pose composedPose(const KeyedTrack& keyed, const motion::Moment& moment, std::span<const KeyedTrack> parts);

} // namespace arcline::clip
