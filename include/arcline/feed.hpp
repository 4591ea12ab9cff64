// Smooth movement from positions that arrive now and then, for a game to feed itself.
#pragma once

#include <glm/vec3.hpp>

namespace arcline {

enum class FeedMethod {
    Chase,    ///< Heads for each new fix at once.
    Buffered, ///< Plays `delay` late, on a smooth curve through the fixes.
};
enum class Gait { Idle, Walk, Run };

/// A reported position.
struct FeedFix {
    double time = 0;
    glm::dvec3 position{0};
    bool operator==(const FeedFix&) const = default;
};

struct FeedSettings {
    FeedMethod method = FeedMethod::Chase;
    double interval = 1; ///< The usual seconds between fixes.
    double delay = 1;    ///< For Buffered.
    bool predict = false;
    double predictLimit = 2; ///< Seconds.
    double snapDistance = 0; ///< A fix farther off than this is jumped to; 0 for never.
    double deadZone = 0;     ///< A fix nearer than this to the last is ignored.
    double timeout = 0;      ///< Seconds without a fix after which the object is hidden; 0 for never.
    bool faceTarget = true;
    double walkSpeed = 0.1;
    double runSpeed = 2.5;
    bool operator==(const FeedSettings&) const = default;
};

} // namespace arcline
