#include "editor/session/solo.hpp"
#include "ui/channels/channel_menus.hpp"
#include "ui/panels/list_rows.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/submenu.hpp"

namespace arcline::ui {
namespace {

using editor::Handle;

// For what suits only some selections: it is left out, not greyed, where it cannot apply.
void itemsThatApply(editor::Editor& editor, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (editor::whyBlocked(editor::action(id), editor).empty()) actionMenuItem(editor, id);
    }
}

void emptySelectionItems(editor::Editor& editor) {
    menu("Add", [&] { drawAddMenu(editor); });
    actionMenuItems(editor, {"edit.paste", "edit.selectAll", "view.frameAll"});
    itemsThatApply(editor, {"edit.solo", "edit.showAll"});
    actionMenuItems(editor, {"", "edit.undo", "edit.redo", "", "help.palette"});
}

} // namespace

void drawContextMenu(editor::Editor& editor) {
    const MenuSpacing spacing;
    if (editor.session.selection().items.empty()) {
        emptySelectionItems(editor);
        return;
    }
    // Read first, since any item may change the selection.
    const Handle handle = editor.session.selection().handle;
    const bool one = editor.session.selection().items.size() == 1;
    const motion::Motion* motion = editor.session.selectedMotion();
    const bool isTrack = motion != nullptr;
    const bool hasObject = motion && motion->track->traits().hasObject;
    const bool isPath = motion && motion->track->as<doc::Path>();
    const bool onPart = handle.isOnPoint() || handle.kind == Handle::Kind::Marker ||
                        handle.kind == Handle::Kind::Fix || handle.kind == Handle::Kind::Amplitude;

    itemsThatApply(editor, {"edit.untie"});
    if (handle.isOnPoint()) actionMenuItems(editor, {"edit.insertPoint", "path.wait"});
    if ((!onPart && one) || editor::selectedFolder(editor.session)) actionMenuItem(editor, "edit.rename");
    actionMenuItems(editor, {"edit.copy", "edit.paste"});
    if (!onPart) actionMenuItem(editor, "edit.duplicate");
    actionMenuItems(editor, {"edit.delete", ""});
    if (!onPart) drawFolderItems(editor);
    if (isPath) menu("Path", [&] { actionMenuGroup(editor, "path."); });
    menu("Transform", [&] { actionMenuGroup(editor, "transform."); });
    if (hasObject)
        menu("Stand-in", [&] {
            actionMenuItems(editor, {"scenery.person", "scenery.ball", "scenery.crate", "scenery.car",
                                     "scenery.arrow", "scenery.standIn", "scenery.removeStandIn", "",
                                     "scenery.vision"});
        });
    if (isTrack && !onPart) menu("Modifier", [&] { actionMenuGroup(editor, "modifier."); });
    if (isTrack && one && !onPart) menu("Add Channel", [&] { addChannelItems(editor); });
    if (isPath && one) actionMenuItem(editor, "tool.append");
    if (isPath) actionMenuItem(editor, "select.points");
    if (!onPart && one)
        itemsThatApply(editor, {"add.volley", "add.instance", "add.marker", "edit.convertToPath", "tool.pick",
                                "tool.shot"});
    if (!onPart) itemsThatApply(editor, {"add.sequence"});
    itemsThatApply(editor, {"edit.landTogether", "edit.bank", "add.rider"});
    actionMenuItems(editor, {"", "view.frame"});
    actionMenuItems(editor, {"edit.hide", "edit.solo", "edit.lock"});
    if (isTrack) actionMenuItem(editor, "edit.pin");
}

} // namespace arcline::ui
