#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// Refills a picture's scenery and stand-ins: one model for each file, however often it is used.
void composeModels(render::Picture& picture, const editor::Editor& editor, const editor::Camera& camera,
                   const Vec3& origin);

/// The box of the selected scenery, and the scale tool's clicks.
void drawSceneryGuides(Pen& pen, const editor::Editor& editor);

} // namespace arcline::view
