// What tells an object's height.
#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// The shown scenery straight under a place.
std::optional<Vec3> footUnder(const editor::Editor& editor, const Vec3& place);
/// A soft spot under each object, on the scenery, an obstacle or the ground. It is fainter the higher that
/// is.
void drawShadows(Pen& pen, const editor::Editor& editor, const editor::Camera& camera);

} // namespace arcline::view
