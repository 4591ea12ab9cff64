#pragma once

#include "ui/dialogs/file_browser.hpp"

namespace arcline::ui {

/// Chooses what to export, and shows its size and measured error before anything is written.
class ExportDialog {
public:
    explicit ExportDialog(const editor::Host& host);

    /// Draws nothing unless the editor has asked for it.
    void draw(editor::Editor& editor, Modal& modal, FileBrowser& browser);

private:
    using Trial = std::pair<std::shared_ptr<const editor::SolvedScene>, exchange::ExportRequest>;

    void begin(editor::Editor& editor);
    void drawChoices(editor::Editor& editor);
    void drawTracks(const editor::SolvedScene& scene);
    void drawVariant(const doc::Document& document);
    void drawRange(const editor::Editor& editor);
    bool drawMeasures(editor::Editor& editor);
    void drawSaved(editor::Editor& editor);
    void browse(editor::Editor& editor, Modal& modal, FileBrowser& browser);

    editor::Background<Trial, Expected<exchange::Exported>> trial_;
    exchange::ExportRequest request_;
    bool everySave_ = false;
    bool everyVariant_ = false;
    bool open_ = false;
    bool browsing_ = false;
    bool writing_ = false; // The file is chosen, and the outcome not yet seen.
};

} // namespace arcline::ui
