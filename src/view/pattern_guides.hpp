#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// For a selected emitter: the cone, ring and turn that its handles set. During a drag, a ghost of the whole
/// pattern too.
void drawPatternGuides(Pen& pen, std::vector<Label>& labels, const editor::Editor& editor,
                       const motion::Motion& emitter, Rgba color);

} // namespace arcline::view
