#pragma once

#include "editor/editor.hpp"

#include <imgui.h>

namespace arcline::ui {

/// Where the bar is on the screen.
struct PlaytestBar {
    ImVec2 corner;
    ImVec2 end;
    bool takesMouse = false;
};

/// At the top of the view: the score of the playtest, and after it, what to do with the run.
std::optional<PlaytestBar> drawPlaytestBar(editor::Editor& editor);

} // namespace arcline::ui
