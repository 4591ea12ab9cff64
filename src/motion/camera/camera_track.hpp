// A camera track: a CameraRig, stepped ahead of time.
#pragma once

#include "motion/camera/camera.hpp"

#include "base/expected.hpp"

#include <atomic>

namespace arcline::motion {

inline constexpr double cameraStepRate = 60;

/// How far behind its centre a camera stands.
double standBack(const CameraSettings& settings, double size);

/// `targets` are the first passes of its targets; they are needed only if it has no `duration`. Fails if
/// there would be too much to step.
Expected<Timing> cameraTiming(const doc::Track& track, double anchor, std::span<const Clock> targets);

/// Null if it was stopped.
std::shared_ptr<const Trajectory> stepCamera(const doc::Camera& camera, const Timing& timing,
                                             std::span<const Trajectory* const> targets,
                                             const std::atomic<bool>* stop);

/// Until it is stepped again: what it framed in `earlier`, or without that its first frame.
std::shared_ptr<const Trajectory> holdCamera(const doc::Camera& camera, const Timing& timing,
                                             std::span<const Trajectory* const> targets,
                                             const Motion* earlier);

/// For a trajectory from one of those two.
std::shared_ptr<const Poser> poseCamera(const std::shared_ptr<const Trajectory>& trajectory);

} // namespace arcline::motion
