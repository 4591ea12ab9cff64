#pragma once

#include "ui/dialogs/file_browser.hpp"

namespace arcline::ui {

class ExportDialog {
public:
    /// Draws nothing unless the editor has asked for it.
    static void draw(editor::Editor& editor, Modal& modal, FileBrowser& browser);
};

} // namespace arcline::ui
