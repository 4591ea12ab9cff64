// Copy and paste through the system clipboard. What is copied is a whole document, with the tracks that the
// selection refers to, so that another window can turn into numbers whichever links it cannot keep.
#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

/// The selected points if there are any, and else the selected tracks and obstacles.
void copySelection(Editor& editor);
void cutSelection(Editor& editor);
/// Takes what was copied, a document, a track's JSON, or a list of coordinates. One undo step.
void paste(Editor& editor);

} // namespace arcline::editor
