#include "editor/actions/lists.hpp"
#include "editor/edits/clipboard.hpp"
#include "editor/session/pins.hpp"

namespace arcline::editor {

// clang-format off
Actions reuseActions() {
    return {
        {"edit.cut", "Cut", "Ctrl+X", "Copy the selection, and delete it.", cutSelection, needsSelection},
        {"edit.copy", "Copy", "Ctrl+C", "Copy the selected points, or else the selected items, for this window or another.",
            copySelection, needsSelection},
        {"edit.paste", "Paste", "Ctrl+V", "Paste what was copied, or make a path of a list of coordinates.", paste},
        {"edit.pin", "Pin for Comparison", "Shift+P", "Keep a ghost of the track as it is now, while you tune it.",
            [](Editor& e) { e.pins->toggleSelection(); }, needsTrack, [](const Editor& e) { return e.pins->holdsSelection(); }},
        {"edit.clearPins", "Clear Pins", "", "Remove the ghosts of all pinned tracks.", [](Editor& e) { e.pins->clear(); },
            [](const Editor& e) -> Reason { return e.pins->all().empty() ? "Nothing is pinned" : ""; }},
    };
}
// clang-format on

} // namespace arcline::editor
