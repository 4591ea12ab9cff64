// Channels on the timeline's canvas: as lanes under the rows, and as curves.
#pragma once

#include "ui/timeline/canvas.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {

void paintLanes(const Canvas& canvas);
/// The widgets among the names, and the lanes' menu.
void drawLaneControls(editor::Editor& editor, Form& form, const Canvas& canvas,
                      const editor::Pointer& pointer);

/// The curve editor's axes, curves, keys and handles.
void paintCurves(const Canvas& canvas);
/// Of one number of a channel, in the curve editor.
Rgba curveColor(const doc::Channel& channel, std::size_t index, int component);

/// A box that selects keys, if it is being dragged.
void paintKeyBox(const Canvas& canvas, const editor::Gesture* gesture);

} // namespace arcline::ui
