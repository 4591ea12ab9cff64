// What lets a bare scene explain itself in a recording: where things go, and an eye that is close to them.
#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// Each object's way as a faint line, the anchors, and a ring where each launch is aimed.
void drawWays(Pen& pen, const editor::Editor& editor, const editor::Camera& eye);

/// Moves an eye, without turning it, so that the objects' ways fill its picture.
void closeInOnWays(editor::Camera& eye, const editor::Editor& editor);

} // namespace arcline::view
