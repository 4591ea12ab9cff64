// The viewport's drags. Each is one undo step, and measures from where the mouse was pressed, so nothing
// jumps.
#pragma once

#include "editor/picking.hpp"
#include "editor/pointer.hpp"

namespace arcline::editor {

/// On the working plane, or straight up and down with Shift; along `part` of the gizmo if that is given.
/// A launch's end attaches to a track that it is dropped on, unless Ctrl is held.
std::unique_ptr<Gesture> dragHandle(Session& session, const Camera& camera, const Traces& traces,
                                    const PlacedHandle& placed, const GizmoPart* part, const Pointer& press);

std::unique_ptr<Gesture> dragMarker(Session& session, const Camera& camera, const Trace& trace,
                                    const PlacedHandle& placed, const Pointer& press);

std::unique_ptr<Gesture> dragRoll(Session& session, const Camera& camera, const Handle& point,
                                  const GizmoPart& ring, const Pointer& press);

} // namespace arcline::editor
