// Launches for games that let a physics engine fly the shot. An engine moves a body in steps and damps it, so
// the arc's own velocity would miss.
#pragma once

#include <arcline/ballistics.hpp>

namespace arcline {

/// `None` and `Unreal` fly the exact arc. `Euler` adds gravity and moves, as a character controller does.
enum class PhysicsEngine {
    None,
    Unreal,
    Unity,
    Unity2d,
    Godot,
    Jolt,
    Box2d,
    Box2d3,
    Bullet,
    Cannon,
    Rapier,
    Euler
};

struct PhysicsSettings {
    PhysicsEngine engine = PhysicsEngine::None;
    std::optional<double> step{}; ///< Seconds. Without it, the engine's default.
    /// Without it, the one that slows a body as the flight's drag does; or with no drag, the engine's
    /// default.
    std::optional<double> damping{};
};

/// A body that is given this velocity, gravity and damping at `from` is on the flight's target after its
/// duration.
struct SteppedFlight {
    glm::dvec3 from{0};
    glm::dvec3 velocity{0};
    double gravity = 0; ///< Downwards.
    double damping = 0; ///< Linear. In Godot it is meant for the damp mode Replace.
    double step = 0;
    PhysicsEngine engine = PhysicsEngine::None;

    /// Where the engine has the body. Between two steps, on the straight line.
    glm::dvec3 position(double time) const noexcept;
};

/// None if a setting is out of range, or the damping is so strong that the engine would stop the body dead.
/// Never allocates or throws.
[[nodiscard]] std::optional<SteppedFlight> forPhysics(const Flight& flight,
                                                      const PhysicsSettings& settings) noexcept;

} // namespace arcline
