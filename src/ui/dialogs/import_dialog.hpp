#pragma once

#include "ui/dialogs/file_browser.hpp"

namespace arcline::ui {

/// Lists foreign files too, which are imported into a new document.
void drawOpenDialog(editor::Editor& editor, Modal& modal, FileBrowser& browser);
/// Asks for a file if the editor has none yet, then shows what importing it would do.
void drawImportDialog(editor::Editor& editor, Modal& modal, FileBrowser& browser);

} // namespace arcline::ui
