#pragma once

#include "ui/dialogs/file_browser.hpp"
#include "ui/recording/recording.hpp"

namespace arcline::ui {

/// Asks what to record, and then shows the recording's progress.
class RecordDialog {
public:
    Capture capture; ///< Without it nothing can be recorded.
    Project project; ///< Without it the preview stays empty.

    void draw(editor::Editor& editor, Modal& modal, FileBrowser& browser);
    /// When the dialog is not shown. Cancels a recording that is going on.
    void close();

private:
    void suggest(const editor::Editor& editor);
    void drawSettings(editor::Editor& editor, Modal& modal);
    void drawPreview(editor::Editor& editor);
    void drawViewRows(const editor::Editor& editor);
    void drawSizeRows(const editor::Editor& editor);
    void drawProgress(editor::Editor& editor, Modal& modal);

    film::Format format_ = film::Format::Gif;
    std::optional<Take> take_;
    std::optional<std::filesystem::path> inTheWay_;
    std::filesystem::path folder_; // Of the last recording.
    bool hasFfmpeg_ = false;
    bool browsing_ = false;
    std::unique_ptr<Recording> recording_;

    struct Preview {
        Take take;
        Shooting shooting;
        glm::ivec2 corner{0};
    };
    std::optional<Preview> preview_;
    double previewSeconds_ = 0;
};

} // namespace arcline::ui
