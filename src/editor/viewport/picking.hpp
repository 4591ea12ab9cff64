// What is under the mouse. All distances are in pixels, so things are as easy to hit at any zoom.
#pragma once

#include "editor/session/traces.hpp"
#include "editor/viewport/gizmo.hpp"
#include "editor/viewport/pointer.hpp"

namespace arcline::editor {

inline constexpr double handleReach = 10;
inline constexpr double lineReach = 7;

double pixelsTo(const PlacedHandle& placed, const Camera& camera, const Vec2& pixel);
/// The nearest handle within reach, of one kind if that is given. Of two on one spot, the later in the list.
const PlacedHandle* pickHandle(const std::vector<PlacedHandle>& handles, const Camera& camera,
                               const Vec2& pixel, Handle::Kind kind = Handle::Kind::None);
/// The same among the points and ends of all visible tracks.
const PlacedHandle* pickPlace(const Traces& traces, const Camera& camera, const Vec2& pixel,
                              const std::function<bool(const Handle&)>& wanted = nullptr);
const GizmoPart* pickGizmo(const std::vector<GizmoPart>& parts, const Camera& camera, const Vec2& pixel);

struct CurveHit {
    Id track = Id::None;
    double time = 0; ///< When the track is there.
    double pixels = infinity;
};
/// The nearest place on one trace, however far.
CurveHit nearestOn(const Trace& trace, const Camera& camera, const Vec2& pixel);
/// The nearest track within reach that is neither hidden nor locked, other than `except`.
std::optional<CurveHit> pickCurve(const Traces& traces, const Camera& camera, const Vec2& pixel,
                                  Id except = Id::None, Id selected = Id::None);

/// The first that the ray through the pixel hits, or none.
Id pickObstacle(const SolvedScene& scene, const Camera& camera, const Vec2& pixel);

/// The points and ends in a box, with the fixes of the selected feeds.
std::vector<Handle> placesInside(const SolvedScene& scene, const Selection& selection, const Traces& traces,
                                 const Camera& camera, const PixelBox& box);
/// The tracks that cross a box, and the obstacles whose centre is in it.
std::vector<Id> itemsInside(const SolvedScene& scene, const Traces& traces, const Camera& camera,
                            const PixelBox& box);

} // namespace arcline::editor
