// Putting down new points: by clicks, with the pen, and freehand.
#pragma once

#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

/// Where a click would put a point.
struct Spot {
    Vec3 position;
    std::optional<Vec3> normal; ///< Of the placement plane; none on the scenery or on another point.
    Id anchor = Id::None;       ///< The point is to be tied to it.
    bool operator==(const Spot&) const = default;
};

/// Tied to the anchor under a pixel, if there is one.
std::optional<Spot> spotOnAnchor(const GestureContext& context, const Vec2& pixel);
/// On another point or the grid while snapping, on the scenery, or else on the placement plane. That passes
/// through `after`, the path's last point, if there is one.
std::optional<Spot> placeAt(const GestureContext& context, const Pointer& pointer,
                            const std::optional<Vec3>& after);

/// Adds a waypoint to a path, or to a new one if `path` is none, and selects it. False if that was refused.
bool addWaypoint(Session& session, Id path, const Spot& spot);
/// The same with a cubic's corner, from which dragging pulls a pair of handles.
std::unique_ptr<Gesture> beginPenPoint(GestureContext context, Id path, const Spot& spot,
                                       const Pointer& press);
/// A new path with few points along the mouse's way.
std::unique_ptr<Gesture> beginStroke(GestureContext context, const Spot& spot, const Pointer& press);

} // namespace arcline::editor
