// Lining things up. Each is one undo step. They work on the selected points, on the points of a path that is
// selected alone, or else on whole items, which keep their shape.
#pragma once

#include "editor/edits/transform_set.hpp"

namespace arcline::editor {

/// What they would work on.
TransformSet arrangeable(const Session& session);

/// Gives all the coordinate of what was selected last; a path's points get their mean.
void align(Session& session, int axis);
/// Equal gaps along an axis, between the two outermost.
void distribute(Session& session, int axis);
/// Equal gaps on the straight line between the two that are farthest apart.
void distributeOnLine(Session& session);
/// Onto the plane that fits best, with the curves' handles.
void flatten(Session& session);
/// To a height of 0, with the curves' handles.
void flattenToGround(Session& session);
void snapToGrid(Session& session, double step, std::optional<doc::Plane> plane);

} // namespace arcline::editor
