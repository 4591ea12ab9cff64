#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions importActions() {
    return {{"import.file", "Import…", "Ctrl+Shift+I",
             "Adds paths and logs from Godot, SVG, CSV, GPX, JSON or OBJ files. You can also drop files on "
             "the window.",
             [](Editor& e) { e.dialog = Dialog::Import; }}};
}

} // namespace arcline::editor
