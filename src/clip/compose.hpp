// A keyed track's pose: its keys, and then its steps.
#pragma once

#include "clip/keyed_track.hpp"

namespace arcline::clip {

struct Frame {
    Vec3 position{0};
    Vec3 velocity{0}; ///< Of the keys alone, without what a ride adds.
    Quat rotation = noRotation;
    Quat axes = noRotation; ///< For the next step, if that adds.
};

/// `part` is the frame of what the step reads, if it reads one. `duration` is the pass's.
void applyStep(const Step& step, const Frame& part, const motion::Moment& moment, double duration,
               Frame& frame);

Frame frameAt(const KeyedTrack& keyed, const motion::Moment& moment, std::span<const KeyedTrack> parts);
Vec3 composedPosition(const KeyedTrack& keyed, const motion::Moment& moment,
                      std::span<const KeyedTrack> parts);
Pose composedPose(const KeyedTrack& keyed, const motion::Moment& moment, std::span<const KeyedTrack> parts);

} // namespace arcline::clip
