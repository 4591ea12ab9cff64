#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions importActions() {
    return {{"import.file", "Import…", "Ctrl+Shift+I",
             "Adds or updates paths from Unity, Godot, Tiled, LDtk, GameMaker or PathPlanner, or from glTF, "
             "SVG, CSV, GPX, JSON or OBJ files. You can also drop files on the window.",
             [](Editor& e) { e.dialog = Dialog::Import; }}};
}

} // namespace arcline::editor
