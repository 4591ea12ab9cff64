#include "editor/workspace.hpp"

#include "editor/actions/lists.hpp"
#include "editor/edits/parameters.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/solo.hpp"

namespace arcline::editor {
namespace {

void toggleLocked(Editor& e) {
    setLocked(e.session, e.session.selection().items, !anySelectedIsLocked(e.session));
}

void toggleSolo(Editor& e) {
    if (isSoloing(e.session.document()))
        endSolo(e.session);
    else
        solo(e.session, e.session.selection().items);
}

Reason needsHiddenTrack(const Editor& e) {
    const doc::Document& document = e.session.document();
    return isSoloing(document) || std::ranges::any_of(document.tracks, &doc::Track::hidden) ||
                   std::ranges::any_of(document.obstacles, &doc::Obstacle::hidden)
               ? ""
               : "Nothing is hidden";
}

void editParameters(Editor& e, const Message& label, const Edit& edit) {
    if (e.session.apply(label, edit)) e.workspace->layout.tab = Tab::Parameters;
}

Reason needsFolder(const Editor& e) {
    return std::ranges::any_of(*e.folders.tree(), &TreeRow::isFolder) ? "" : "There are no folders yet";
}

Reason needsSelectionInFolder(const Editor& e) {
    const auto isFiled = [&](Id item) { return !folderOf(e.session.document(), item).empty(); };
    return std::ranges::any_of(e.session.selection().items, isFiled) ? ""
                                                                     : "Select a folder, or something in one";
}

template <Tab tab>
Action tabAction(std::string_view id, std::string_view label, std::string_view key, std::string_view help) {
    return {id,
            label,
            key,
            help,
            [](Editor& e) {
                e.workspace->layout.tab = tab;
                e.maximised = false;
            },
            nullptr,
            [](const Editor& e) { return e.workspace->layout.tab == tab; }};
}

} // namespace

// clang-format off
Actions workspaceActions() {
    return {
        {"file.template", "New from Template…", "Ctrl+Shift+N", "Start from an example, or from an empty 2D or 3D document.",
            [](Editor& e) { e.dialog = Dialog::Templates; }},

        {"edit.lock", "Lock or Unlock", "Shift+L", "Protect the selection from every change.", toggleLocked, needsSelection},
        {"edit.solo", "Solo", "Shift+H", "Show only the selected tracks. Once more brings the others back as they were.", toggleSolo,
            [](const Editor& e) -> Reason { return isSoloing(e.session.document()) ? "" : needsSelection(e); },
            [](const Editor& e) { return isSoloing(e.session.document()); }},
        {"edit.showAll", "Show All", "Alt+H", "Show every hidden track and obstacle.", [](Editor& e) { showAll(e.session); }, needsHiddenTrack},
        {"edit.group", "Group in a Folder", "Shift+G", "Put the selection in a new folder, to move, retime and export as one.",
            [](Editor& e) { if (e.folders.group()) e.dialog = Dialog::Rename; }, needsSelection},
        {"edit.ungroup", "Ungroup", "Alt+G", "Remove the selected folder and keep what it holds, or take the selection out of its folder.",
            [](Editor& e) { e.folders.ungroup(); }, needsSelectionInFolder},
        {"edit.foldAll", "Fold or Unfold All", "", "Close every folder in the list and on the timeline, or open them all.",
            [](Editor& e) { e.folders.toggleAll(); }, needsFolder},
        {"edit.find", "Find Track", "Ctrl+F", "Search the list of tracks by name or type.",
            [](Editor& e) { e.workspace->findWanted = true; e.maximised = false; }},
        {"edit.preferences", "Preferences…", "", "Settings of the editor: its language, size, keys and navigation.",
            [](Editor& e) { e.dialog = Dialog::Preferences; }},
        {"edit.keys", "Change Keys…", "", "Give any command another key.", [](Editor& e) { e.dialog = Dialog::Keys; }},

        tabAction<Tab::Timeline>("pane.timeline", "Timeline", "Ctrl+1", "Show the timeline in the bottom pane."),
        tabAction<Tab::Curves>("pane.curves", "Curves", "Ctrl+6", "Show the selected track's channels as curves, to shape their values and eases."),
        tabAction<Tab::Points>("pane.points", "Points", "Ctrl+2", "Show a table of the selected path's points, for typing exact values."),
        tabAction<Tab::Problems>("pane.problems", "Problems", "Ctrl+3", "List hits, passed limits and tracks with no solution."),
        tabAction<Tab::Sheet>("pane.sheet", "Timing Sheet", "Ctrl+4", "List when each launch fires and lands."),
        tabAction<Tab::History>("pane.history", "History", "Ctrl+5", "List the undo steps, to go back to any of them."),
        tabAction<Tab::Parameters>("pane.parameters", "Parameters", "Ctrl+7", "Show the parameters as sliders, and the variants."),
        {"pane.reset", "Reset Layout", "", "Give the panes their first sizes.", [](Editor& e) { e.workspace->layout = {}; }},

        {"parameter.add", "Add Parameter", "", "A named number. Type = and its name in any field to use it.",
            [](Editor& e) { editParameters(e, "Add parameter", [](doc::Document& d) { addParameter(d, "value", 1); }); }},
        {"parameter.addVariant", "Add Variant", "", "Other values for the parameters under one name, such as easy or hard.",
            [](Editor& e) { editParameters(e, "Add variant", addVariant); },
            [](const Editor& e) -> Reason { return e.session.document().parameters.empty() ? "Add a parameter first" : ""; }},

        {"help.palette", "Find a Command…", "Ctrl+K, Ctrl+Shift+P, F3", "Search every command by name, and run it.",
            [](Editor& e) { e.dialog = Dialog::Palette; }},
        {"help.manual", "Manual", "Shift+F1", "Tutorials, and a page for each topic.", [](Editor& e) { e.dialog = Dialog::Manual; }},
        {"help.about", "About Arcline", "", "The version, and the licences of the libraries and fonts.",
            [](Editor& e) { e.dialog = Dialog::About; }},
    };
}
// clang-format on

} // namespace arcline::editor
