#pragma once

#include "editor/games/game_setup.hpp"
#include "ui/dialogs/file_browser.hpp"

namespace arcline::ui {

/// Asks for a game's folder, then shows what setting the document up for it would do.
class GameSetupDialog {
public:
    void draw(editor::Editor& editor, Modal& modal, FileBrowser& browser);

private:
    void browse(editor::Editor& editor, Modal& modal, FileBrowser& browser);

    std::optional<editor::GameSetup> setup_; // It outlasts the question where to save.
    std::filesystem::path tried_;
    bool exporting_ = false; // The save waits for that, which allows a file outside the document's folder.
};

} // namespace arcline::ui
