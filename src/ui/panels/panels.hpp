// The window's panels, one file each. Each draws into the ImGui window that the shell has begun for it.
#pragma once

#include "editor/editor.hpp"
#include "view/composer.hpp"

#include <imgui.h>

namespace arcline::ui {

class Form;

void drawMenuBar(editor::Editor& editor);
void drawAddMenu(editor::Editor& editor);
void drawShowMenu(editor::Editor& editor);
/// The items that suit the selection, into a popup that the caller has begun.
void drawContextMenu(editor::Editor& editor);
void drawToolbar(editor::Editor& editor);
void drawInspector(editor::Editor& editor, Form& form);

class Outliner {
public:
    void draw(editor::Editor& editor);

private:
    void drawRows(editor::Editor& editor);
    void drawRow(editor::Editor& editor, const editor::SolvedScene& scene,
                 const std::vector<editor::TreeRow>& rows, std::size_t row);
    void drawRenaming(editor::Editor& editor, const editor::TreeRow& row, std::string name);
    void beginRenaming(editor::Editor& editor);
    void handleDrop(editor::Editor& editor, const std::vector<editor::TreeRow>& rows, const ImVec2& corner,
                    float pitch) const;
    void handleClicks(editor::Editor& editor) const;
    std::string query_;
    bool selectMatches_ = false;
    std::optional<editor::TreeRow> pointed_;
    std::optional<editor::TreeRow> renaming_;
    int renameFrames_ = 0;
    std::optional<editor::TreeRow> revealed_;
};

/// A camera track's picture: in a corner of the viewport, or filling it.
struct CameraInset {
    bool shown = false;
    ImVec2 corner, size; ///< In device pixels.
    render::Picture picture;

    /// True if the mouse is on it.
    bool draw(editor::Editor& editor, bool mouseIsFree);
};

/// Takes the mouse, updates the pictures, and draws the text and widgets that lie over them.
void drawViewport(editor::Editor& editor, view::Composer& composer, CameraInset& inset);

/// Playback controls over one of the panels below. `namesWidth` lines the timeline's names up with the
/// outliner.
void drawBottomPane(editor::Editor& editor, Form& form, float namesWidth);
void drawTimeline(editor::Editor& editor, Form& form, float namesWidth);
void drawCurves(editor::Editor& editor, Form& form, float namesWidth);
void drawPointsTable(editor::Editor& editor, Form& form);
void drawHistory(editor::Editor& editor);
void drawProblems(editor::Editor& editor);
void drawTimingSheet(editor::Editor& editor);
void drawParameters(editor::Editor& editor, Form& form);

/// The empty name stands for the document's own values. `none` is an extra first choice.
bool variantChooser(std::string_view id, const doc::Document& document, std::optional<std::string>& chosen,
                    float width, const char* none = nullptr);
/// Switches the variant that is shown.
void drawVariantChooser(editor::Editor& editor, std::string_view id);

} // namespace arcline::ui
