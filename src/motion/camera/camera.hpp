#pragma once

#include "motion/core/motion.hpp"

namespace arcline::motion {

/// What a camera track sees at one time. Its position and rotation are the track's pose.
struct CameraFrame {
    Vec3 centre{0};
    Vec3 goalCentre{0};
    double size = 0; ///< Half the view's height at the centre.
    double goalSize = 0;
};

/// None unless the motion is a camera that has been stepped.
std::optional<CameraFrame> cameraAt(const Motion& motion, double sceneTime);

} // namespace arcline::motion
