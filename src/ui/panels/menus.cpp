#include "base/text.hpp"
#include "ui/channels/channel_menus.hpp"
#include "ui/panels/list_rows.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/submenu.hpp"

namespace arcline::ui {
namespace {

// As wide as its text, unlike a list's row, so that the menu grows to fit.
bool fileItem(int index, const std::string& name, const std::string& note) {
    ImGui::PushID(index);
    const ImVec2 corner = ImGui::GetCursorPos();
    const bool clicked = ImGui::Selectable("##file");
    ImGui::PopID();
    mapItem("menu/" + name);
    ImGui::SetCursorPos(corner);
    text(verbatim(name));
    ImGui::SameLine();
    text(verbatim(note), tone::quiet);
    return clicked;
}

void recentItems(editor::Files& files) {
    int index = 0;
    for (const std::string& recent : std::vector(files.recent())) {
        const std::filesystem::path file = pathFromUtf8(recent);
        if (fileItem(++index, utf8(file.filename()), utf8(file.parent_path()))) files.open(file);
    }
}

} // namespace

// It must fit under the menu bar of a window that is 720 high.
void drawAddMenu(editor::Editor& editor) {
    actionMenuItems(editor, {"add.path", "tool.draw", "tool.pen", "tool.freehand"});
    menu("Other Curves", [&] { actionMenuItems(editor, {"add.cubic", "add.quadratic", "add.itween"}); });
    menu("Shape", [&] { actionMenuGroup(editor, "shape."); });
    actionMenuItems(editor, {"", "add.launch", "add.parabola", "add.throw", "add.volley", "add.missile",
                             "add.emitter", ""});
    menu("Camera", [&] { actionMenuItems(editor, {"add.cameraHere", "add.rail", "add.camera"}); });
    actionMenuItems(editor, {"add.agent", "add.feed", "add.anchor"});
    menu("Obstacle", [&] { actionMenuItems(editor, {"add.wall", "add.box", "add.sphere", "add.cylinder"}); });
    actionMenuItems(editor, {"", "add.copies", "add.instance", "add.sequence", "add.rider", "add.marker"});
    menu("Channel", [&] {
        actionMenuItems(editor, {"add.key", ""});
        addChannelItems(editor);
    });
    menu("Modifier", [&] { actionMenuGroup(editor, "modifier."); });
    actionMenuItems(editor, {"", "parameter.add", "parameter.addVariant"});
}

void drawShowMenu(editor::Editor& editor) {
    actionMenuItems(editor, {"show.paths",
                             "show.grid",
                             "show.labels",
                             "",
                             "show.dots",
                             "show.speed",
                             "show.arrivals",
                             "show.up",
                             "",
                             "show.trails",
                             "show.ghosts",
                             "show.drops",
                             "show.shadows",
                             "show.vision",
                             "",
                             "show.inset",
                             "show.thirds",
                             "show.safeAreas",
                             "",
                             "show.antialiasing"});
}

void drawMenuBar(editor::Editor& editor) {
    menu("File", [&] {
        actionMenuItems(editor, {"file.new", "file.template", "file.open"});
        menu(
            "Open Recent", [&] { recentItems(editor.files); }, !editor.files.recent().empty());
        actionMenuGroup(editor, "import.");
        actionMenuItems(editor,
                        {"", "file.save", "file.saveAs", "file.reload", "file.recover", "", "file.setUp",
                         "file.export", "file.exportPoints", "file.record", "file.live", "", "file.quit"});
    });
    menu("Edit", [&] {
        actionMenuItems(editor, {"edit.undo", "edit.redo", "", "edit.cut", "edit.copy", "edit.paste", "",
                                 "edit.rename", "edit.duplicate", "edit.delete", "", "edit.pin",
                                 "edit.clearPins", "", "edit.insertPoint", "edit.untie", "edit.landTogether",
                                 "edit.bank", "edit.convertToPath"});
        ImGui::Separator();
        drawFolderItems(editor);
        actionMenuItems(editor, {"edit.foldAll", ""});
        menu("Copy Code", [&] {
            actionMenuItems(editor, {"code.cpp", "code.unity", "code.godotAddon", "code.godot4",
                                     "code.godot3", "code.three"});
        });
        actionMenuItems(editor, {"", "edit.keys", "edit.preferences"});
    });
    menu("Select", [&] {
        actionMenuItems(editor, {"edit.selectAll", "select.none", "select.invert", "select.points",
                                 "edit.find", "", "edit.hide", "edit.solo", "edit.showAll", "edit.lock"});
    });
    menu("Add", [&] { drawAddMenu(editor); });
    menu("Tools", [&] { actionMenuGroup(editor, "tool."); });
    menu("Transform", [&] {
        actionMenuGroup(editor, "transform.");
        menu("Nudge", [&] { actionMenuGroup(editor, "nudge."); });
    });
    menu("Path", [&] { actionMenuGroup(editor, "path."); });
    menu("Scenery", [&] { actionMenuGroup(editor, "scenery."); });
    menu("View", [&] {
        actionMenuItems(editor, {"view.perspective", "view.top", "view.front", "view.side", "", "view.game",
                                 "view.maximise", "", "view.through", "view.keyCamera", "view.alignCamera",
                                 "", "view.frame", "view.frameAll", ""});
        menu("Show", [&] { drawShowMenu(editor); });
        ImGui::Separator();
        actionMenuGroup(editor, "pane.");
    });
    menu("Playback", [&] {
        actionMenuItems(editor,
                        {"play.toggle", "play.start", "play.end", "play.back", "play.forward",
                         "play.previousKey", "play.nextKey", "", "play.loop", "play.clearRange",
                         "play.frames", "", "playtest.addPlayer", "playtest.toggle", "playtest.keep"});
    });
    menu("Help", [&] {
        actionMenuItems(editor, {"help.manual", "help.palette", "help.controls", "", "help.about"});
    });
}

} // namespace arcline::ui
