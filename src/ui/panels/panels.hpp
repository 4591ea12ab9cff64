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

/// The game's picture: a camera's in a corner of the viewport or filling it, or the game view.
struct CameraInset {
    bool shown = false;
    ImVec2 corner, size; ///< In device pixels.
    float scale = 1;     ///< Of its darts and lines.
    render::Picture picture;

    /// `pointer` is measured in the pane. True if the mouse is on the picture.
    bool draw(editor::Editor& editor, editor::Pointer pointer);
    /// Fills the pane with the game view.
    void drawGame(editor::Editor& editor);

private:
    void place(double aspect, const ImVec2& room);
    editor::Navigator navigator_;
    editor::Pointer last_;
};

/// Thirds and safe areas, as far as they are shown, over a picture with these corners.
void paintFramingGuides(const editor::Overlays& overlays, const ImVec2& low, const ImVec2& high);

/// Takes the mouse, updates the pictures, and draws the text and widgets that lie over them.
void drawViewport(editor::Editor& editor, view::Composer& composer, CameraInset& inset);

/// Playback controls over one of the panels below. `namesWidth` lines the timeline's names up with the
/// outliner.
void drawBottomPane(editor::Editor& editor, Form& form, float namesWidth);
/// The playback controls alone.
void drawTransport(editor::Editor& editor);
/// A bare bar for the playhead, in the rest of the line.
void drawScrubber(editor::Editor& editor);
/// What the bottom pane needs to show all of the timeline, in device pixels.
float heightForTimeline(editor::Editor& editor);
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
