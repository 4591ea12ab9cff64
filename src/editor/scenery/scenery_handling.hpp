// Scenery under the mouse and the gizmo.
#pragma once

#include "editor/session/session.hpp"
#include "editor/viewport/camera.hpp"

namespace arcline::editor {

/// The nearest shown mesh or image on the ray through a pixel; of images that lie on each other, the last.
Id pickScenery(const SolvedScene& scene, const Camera& camera, const Vec2& pixel);

/// The middle of an image, or of a mesh's base. A level's own origin may be far outside it.
Vec3 gripOf(const SolvedScene& scene, const doc::Scenery& row);

} // namespace arcline::editor
