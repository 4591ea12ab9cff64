// What the mouse does, for the sheet of keys. The keys themselves come from the table of actions.
#pragma once

#include <array>
#include <string_view>

namespace arcline::ui {

struct GestureHelp {
    std::string_view topic;
    std::string_view what;
    std::string_view how;
    std::string_view asBlender{}; ///< If it differs with that navigation.
};

inline constexpr auto gestureHelp = std::to_array<GestureHelp>({
    {"Getting around", "Orbit", "Alt+drag", "Middle button"},
    {"Getting around", "Pan", "Middle button, or Shift+scroll", "Shift+middle button"},
    {"Getting around", "Zoom", "Scroll"},
    {"Getting around", "Look and fly", "Right button, W A S D Q E"},
    {"In the view", "Box select", "Drag empty space"},
    {"In the view", "Select more", "Shift+click, or Shift+box"},
    {"In the view", "Move a handle", "Drag it, or its arrows"},
    {"In the view", "Up and down", "Shift+drag a handle"},
    {"In the view", "Bend a path", "Drag its curve"},
    {"In the view", "Insert a point", "Double-click the path"},
    {"In the view", "Tie to an anchor", "Drop a point on it"},
    {"In the view", "Tie to a track", "Drop it there with Alt held"},
    {"In the view", "Menu", "Right-click"},
    {"During a drag", "Along an axis", "X, Y or Z"},
    {"During a drag", "Keep an axis still", "Shift+X, Y or Z"},
    {"During a drag", "An exact amount", "Digits, then Enter"},
    {"During a drag", "Snap, or not", "Hold Ctrl"},
    {"During a drag", "Soft radius", "Scroll"},
    {"During a drag", "Cancel", "Esc"},
    {"In the timeline", "Scrub", "Drag in the ruler"},
    {"In the timeline", "Loop range", "Shift+drag in the ruler"},
    {"In the timeline", "Add a wait", "Alt+drag an arrival"},
    {"In the timeline", "Link times", "Drop an end on a marker"},
    {"In the timeline", "Add a key", "Double-click a lane or a curve"},
    {"In the timeline", "Tie a key", "Drop it on a point or a marker"},
    {"In the timeline", "Stretch keys", "Alt+drag a selected key"},
    {"In a field", "Change a number", "Drag it sideways"},
    {"In a field", "In finer steps", "Shift+drag"},
    {"In a field", "Calculate", "Type 12/5, or +=2"},
});

} // namespace arcline::ui
