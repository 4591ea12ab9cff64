#pragma once

#include "editor/edits/presets.hpp"

namespace arcline::editor {

/// A ring that suits the view. It is fired from `source`, or from the middle of the view if that is null.
doc::Track makeEmitter(const motion::Motion* source, const Camera& camera);

} // namespace arcline::editor
