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
void drawToolbar(editor::Editor& editor);
void drawInspector(editor::Editor& editor, Form& form);

class Outliner {
public:
    void draw(editor::Editor& editor);

private:
    void drawRow(editor::Editor& editor, const editor::Scene& scene, std::size_t row);
    doc::Id renaming_ = doc::Id::None;
    int renameFrames_ = 0;
    doc::Id revealed_ = doc::Id::None;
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

/// The bottom pane: playback controls over the timeline, the problems or the timing sheet.
class BottomPane {
public:
    /// `namesWidth` lines the timeline's names up with the outliner.
    void draw(editor::Editor& editor, float namesWidth);

private:
    enum class Tab { Timeline, Problems, Sheet };
    void drawTabs(editor::Editor& editor);
    Tab tab_ = Tab::Timeline;
    bool graphs_ = true;
    std::optional<editor::Grip> menuGrip_;
};

/// `menuGrip` remembers what the context menu was opened on.
void drawTimeline(editor::Editor& editor, float namesWidth, bool graphs,
                  std::optional<editor::Grip>& menuGrip);
void drawProblems(editor::Editor& editor);
void drawTimingSheet(editor::Editor& editor);

} // namespace arcline::ui
