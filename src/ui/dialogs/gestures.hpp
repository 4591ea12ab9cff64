// What the mouse does, for the sheet of keys. The keys themselves come from the table of actions.
#pragma once

#include <array>
#include <string_view>

namespace arcline::ui {

struct GestureHelp {
    std::string_view topic;
    std::string_view what;
    std::string_view how;
};

inline constexpr auto gestureHelp = std::to_array<GestureHelp>({
    {"Getting around", "Orbit", "Drag empty space"},
    {"Getting around", "Pan", "Middle button"},
    {"Getting around", "Zoom", "Scroll"},
    {"Getting around", "Look and fly", "Right button, W A S D Q E"},
    {"In the view", "Move a handle", "Drag it, or its arrows"},
    {"In the view", "Up and down", "Shift+drag a handle"},
    {"In the view", "Insert a point", "Double-click the path"},
    {"In the view", "Attach a launch", "Drop its end on a track"},
    {"In the view", "Select several", "Shift+click"},
    {"In the view", "Cancel a drag", "Esc"},
    {"In the timeline", "Scrub", "Drag in the ruler"},
    {"In the timeline", "Loop range", "Shift+drag in the ruler"},
    {"In the timeline", "Add a wait", "Alt+drag an arrival"},
    {"In the timeline", "Link times", "Drop an end on a marker"},
    {"In a field", "Change a number", "Drag it sideways"},
    {"In a field", "In finer steps", "Shift+drag"},
    {"In a field", "Calculate", "Type 12/5, or +=2"},
});

} // namespace arcline::ui
