#pragma once

#include "editor/editor.hpp"
#include "render/draw_list.hpp"

namespace arcline::view {

/// Refills `picture` with what a camera track sees at the playhead, for a pane of this many pixels.
void composeShot(render::Picture& picture, const editor::Editor& editor, const motion::Motion& camera,
                 const Vec2& size);

} // namespace arcline::view
