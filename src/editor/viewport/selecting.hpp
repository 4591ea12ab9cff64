// Choosing many things at once.
#pragma once

#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

/// Adds a handle to the selection, or takes it out.
void toggleHandle(Session& session, const Handle& handle);
/// Every point and end of the selected tracks.
void selectAllPoints(Session& session);
/// With points selected: all of their tracks' points, and when they all are, those of every track. Else
/// every track.
void selectAll(Session& session);
/// Among the selected tracks' points if any is selected, and else among the tracks.
void invertSelection(Session& session);

/// Selects the points within a box as it is dragged, or if it holds none, the tracks that cross it. Shift
/// adds and Ctrl takes away.
std::unique_ptr<Gesture> dragBox(GestureContext context, const Pointer& press);

} // namespace arcline::editor
