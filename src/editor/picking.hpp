// What is under the mouse. All distances are in pixels, so things are as easy to hit at any zoom.
#pragma once

#include "editor/gizmo.hpp"
#include "editor/handles.hpp"
#include "editor/traces.hpp"

namespace arcline::editor {

inline constexpr double handleReach = 10;
inline constexpr double lineReach = 7;

/// The nearest handle within reach. Of two on one spot, the later in the list.
const PlacedHandle* pickHandle(const std::vector<PlacedHandle>& handles, const Camera& camera,
                               const Vec2& pixel);
const GizmoPart* pickGizmo(const std::vector<GizmoPart>& parts, const Camera& camera, const Vec2& pixel);

struct CurveHit {
    Id track = Id::None;
    double time = 0; ///< When the track is there.
    double pixels = infinity;
};
/// The nearest place on one trace, however far.
CurveHit nearestOn(const Trace& trace, const Camera& camera, const Vec2& pixel);
/// The nearest visible track within reach, other than `except`.
std::optional<CurveHit> pickCurve(const Scene& scene, const Traces& traces, const Camera& camera,
                                  const Vec2& pixel, Id except = Id::None);

/// The first that the ray through the pixel hits, or none.
Id pickObstacle(const Scene& scene, const Camera& camera, const Vec2& pixel);

} // namespace arcline::editor
