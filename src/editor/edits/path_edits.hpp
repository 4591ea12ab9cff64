// Changes to a path's points. Each keeps the track's markers at their places.
#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

doc::Point pointAt(const doc::Vec3& position);

/// Unties the point, if it moves.
void movePoint(doc::Path& path, std::size_t index, const doc::Vec3& position);
/// Sets a cubic point's `in` or `out`, and the other as its handle mode demands.
void setTangent(doc::Path& path, std::size_t index, bool out, const doc::Vec3& offset);
void setHandleMode(doc::Path& path, std::size_t index, doc::HandleMode mode);
void setHandleModes(doc::Path& path, const std::vector<std::size_t>& indices, doc::HandleMode mode);
/// For after points have moved.
void refreshAutoHandles(doc::Path& path);

void appendPoint(doc::Track& track, const doc::Vec3& position);
/// Adds a point on the curve, and gives its index. A Bezier or a straight segment keeps its shape.
std::size_t insertPoint(doc::Track& track, double parameter);
/// `indices` rise, and leave a point. A Bezier's neighbouring handles are refitted to the old shape.
void removePoints(doc::Track& track, const std::vector<std::size_t>& indices);

/// The pass and the later arrivals take in the change, so no speed changes. One past the last point of a
/// closed path is the end of its lap.
void setWait(doc::Path& path, std::size_t index, double seconds);
/// The same for one of the points, with the keys that are tied within its wait.
void setWait(doc::Track& track, std::size_t index, double seconds);

/// Adds the end of a closed path's lap as a point of its own.
void repeatFirstPoint(doc::Path& path);
/// Closing makes a path that played once repeat, and opening one that repeated makes it play once.
void setClosed(doc::Track& track, bool closed);
/// A cubic takes over the old shape exactly, and a quadratic as nearly as it can.
void setCurve(doc::Path& path, doc::Curve curve);

/// Lengthens the pass if its last arrival and waits leave no time for the segments after them.
void makeRoom(doc::Path& path);

} // namespace arcline::editor
