// A take's pose: its keys, and then its steps.
#pragma once

#include "clip/take.hpp"

namespace arcline::clip {

Vec3 composedPosition(const Take& take, const motion::Moment& moment, std::span<const Take> parts);
Pose composedPose(const Take& take, const motion::Moment& moment, std::span<const Take> parts);

} // namespace arcline::clip
