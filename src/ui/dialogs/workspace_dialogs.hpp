// The dialogs for finding one's way and setting the editor up, a file each. They keep no state once closed.
#pragma once

#include "ui/dialogs/modal.hpp"

namespace arcline::ui {

void drawPalette(editor::Editor& editor, Modal& modal);
void drawKeySheet(editor::Editor& editor, Modal& modal);
void drawKeysDialog(editor::Editor& editor, Modal& modal);
void drawManual(editor::Editor& editor, Modal& modal);
void drawNew(editor::Editor& editor, Modal& modal);
void drawTemplates(editor::Editor& editor, Modal& modal);
void drawPreferences(editor::Editor& editor, Modal& modal);

} // namespace arcline::ui
