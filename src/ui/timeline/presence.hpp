// Whether an object shows before and after its motion: a line beside its bar, and an eye that switches that.
#pragma once

#include "ui/timeline/canvas.hpp"

namespace arcline::ui {

/// Before the timeline takes the mouse. True if that is on an eye, whose click is then dealt with.
bool useEye(editor::Editor& editor, const editor::Pointer& pointer);
void paintPresence(const Canvas& canvas, const editor::Pointer& pointer);
/// For the bar's menu.
void presenceItem(editor::Session& session, const motion::Motion& motion);

} // namespace arcline::ui
