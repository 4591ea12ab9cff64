// An emitter's heading, fan, turn and ring as handles round the muzzle of its first burst.
#pragma once

#include "editor/viewport/gesture_context.hpp"
#include "motion/emitter/pattern.hpp"

namespace arcline::editor {

/// The `index` of a handle of the kind `Angle`. A launch's own is 0.
enum class PatternHandle : std::size_t { Heading = 1, Fan, Turn, Ring };

std::optional<PatternHandle> patternHandleOf(const Handle& handle);
const doc::FieldInfo& infoOf(PatternHandle handle);

/// The level plane through the muzzle, in which the handles lie. Angles count as the emitter's `heading`
/// does.
struct PatternDial {
    const doc::Emitter& emitter;
    motion::Compass compass;
    Vec3 muzzle;
    double zero;  ///< The yaw of a heading of 0, in radians.
    double pixel; ///< Its length there.

    /// None unless it is a solved emitter, whose plane is not seen edge on. The motion must outlive it.
    static std::optional<PatternDial> of(const motion::Motion& motion, const Camera& camera);

    Vec3 direction(double degrees) const;
    Vec3 at(double degrees, double radius) const { return muzzle + direction(degrees) * radius; }
    double angleOf(PatternHandle handle) const;
    double radiusOf(PatternHandle handle) const;
    /// Without those that would change nothing, such as the fan of a single shot.
    std::vector<PatternHandle> handles() const;
};

std::vector<PlacedHandle> placePatternHandles(const motion::Motion& motion, const Camera& camera);
std::unique_ptr<Gesture> dragPatternHandle(GestureContext context, const PlacedHandle& placed,
                                           const Pointer& press);

} // namespace arcline::editor
