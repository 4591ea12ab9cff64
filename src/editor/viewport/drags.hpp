// The viewport's drags that are no transform. Each is one undo step.
#pragma once

#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

std::unique_ptr<Gesture> dragMarker(GestureContext context, const PlacedHandle& placed, const Pointer& press);
std::unique_ptr<Gesture> dragRoll(GestureContext context, const Handle& point, const GizmoPart& ring,
                                  const Pointer& press);
/// Bends a path so that the place that was grabbed follows the mouse.
std::unique_ptr<Gesture> dragCurve(GestureContext context, const CurveHit& hit, const Pointer& press);

/// Moves the curve at `parameter` by `shift`: a Bezier by its controls, any other by the two nearest points.
void bend(doc::Path& path, double parameter, const Vec3& shift, int decimals);

} // namespace arcline::editor
