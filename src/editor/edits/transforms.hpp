// Moving, turning and scaling with the mouse. Each measures from where the mouse was pressed, so nothing
// jumps. X, Y and Z constrain them, typed digits take the mouse's place, and Ctrl turns snapping the other
// way.
#pragma once

#include "editor/edits/transform_set.hpp"
#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

/// Where a gesture took hold. Without a `part` of the gizmo, it works in the view's working plane.
struct Grab {
    Pointer press;
    const GizmoPart* part = nullptr;
    /// The handle under the mouse. None for a gesture that a key began.
    std::optional<PlacedHandle> handle{};
};

/// Applies a shift, whose result needs no more than that many decimals.
using Mover = std::function<void(doc::Document&, const SolvedScene& base, const Vec3& shift, int decimals)>;

/// Of the selection. `placed` are the selected items' handles.
std::unique_ptr<Gesture> beginMove(GestureContext context, std::vector<PlacedHandle> placed,
                                   const Grab& grab);
std::unique_ptr<Gesture> beginTurn(GestureContext context, std::vector<PlacedHandle> placed,
                                   const Grab& grab);
std::unique_ptr<Gesture> beginScale(GestureContext context, std::vector<PlacedHandle> placed,
                                    const Grab& grab);

/// Of `grab.handle` alone. A launch's end attaches to a track that it is dropped on, unless Ctrl is held.
std::unique_ptr<Gesture> dragHandle(GestureContext context, const Grab& grab);
/// Of anything else that follows `grab.handle`'s position.
std::unique_ptr<Gesture> dragWith(GestureContext context, Message label, const Grab& grab, Mover mover);

} // namespace arcline::editor
