// The shapes around the selection that move, turn and scale it, and the ring that rolls a point.
#pragma once

#include "editor/session/session.hpp"
#include "editor/viewport/camera.hpp"

#include <array>

namespace arcline::editor {

struct GizmoPart {
    enum class Kind { Axis, Plane, Ring, Uniform };
    /// What tells one tool's gizmo from another's: the end of an axis, or a dot at a ring's start.
    enum class Knob { Arrow, Square, Up };
    Kind kind = Kind::Axis;
    int axis = 0;                ///< An arrow's direction, or a square's or a ring's normal.
    std::vector<Vec3> outline{}; ///< A polyline: what is drawn, and what the mouse must be near.
    Knob knob = Knob::Arrow;

    bool isSame(const GizmoPart& other) const { return kind == other.kind && axis == other.axis; }
};

Vec3 unitAlong(int axis);

/// Of constant size on the screen. Parts that are seen end-on or edge-on are left out. A flat view has
/// a square only for something `whole`, which has no handle of its own to be dragged by.
std::vector<GizmoPart> moveGizmo(const Vec3& centre, const Camera& camera, bool whole = false);

std::vector<GizmoPart> rotateGizmo(const Vec3& centre, const Camera& camera);
std::vector<GizmoPart> scaleGizmo(const Vec3& centre, const Camera& camera);

/// Around a path's point, across its facing. The outline starts at the object's up.
GizmoPart rollRing(const motion::Motion& motion, std::size_t point, const Camera& camera);

} // namespace arcline::editor
