#pragma once

#include "editor/edits/volley.hpp"
#include "ui/dialogs/about_dialog.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/game_setup_dialog.hpp"
#include "ui/dialogs/safety_dialogs.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/recording/record_dialog.hpp"

namespace arcline::ui {

/// Shows whichever dialog the editor's state calls for.
class Dialogs {
public:
    explicit Dialogs(const editor::Host& host) : export_(host) {}

    void draw(editor::Editor& editor);
    bool isOpen() const { return modal_.isOpen(); }
    void recordWith(Capture capture, Project project) {
        record_.capture = std::move(capture);
        record_.project = std::move(project);
    }

private:
    void drawFailure(editor::Files& files);
    void drawPrompt(editor::Files& files);
    void drawLandTogether(editor::Editor& editor);

    Modal modal_;
    FileBrowser browser_;
    ExportDialog export_;
    GameSetupDialog gameSetup_;
    SafetyDialogs safety_;
    SceneryDialog scenery_;
    RecordDialog record_;
    AboutDialog about_;
    editor::Volley volley_;
};

} // namespace arcline::ui
