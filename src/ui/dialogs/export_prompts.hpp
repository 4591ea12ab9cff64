#pragma once

#include "editor/files/exports.hpp"
#include "ui/dialogs/modal.hpp"

namespace arcline::ui {

/// Whether the exports have a question to ask, or progress to show.
bool exportPromptIsDue(const editor::Exports& exports);
void drawExportPrompt(editor::Exports& exports, Modal& modal);

} // namespace arcline::ui
