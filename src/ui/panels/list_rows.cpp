#include "ui/panels/list_rows.hpp"

#include "base/text.hpp"
#include "document/model/folders.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/solo.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/submenu.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

void foldArrow(editor::Folders& folders, const std::string& folder, const ImVec2& size) {
    if (ImGui::InvisibleButton("fold", size)) {
        if (context().input.modifiers.alt)
            folders.toggleAll();
        else
            folders.toggle(folder);
    }
    if (ImGui::IsItemHovered()) context().hint = "Click: fold or unfold  ·  Alt+click: all folders";
}

void moveToFolderItems(editor::Editor& editor) {
    const editor::Selection moved = editor.session.selection();
    const auto tree = editor.folders.tree();
    if (editor.folders.accepts("", moved) && choiceRow(-1, icon::home, "Top level", false))
        editor.folders.move(moved, "");
    int index = 0;
    for (const editor::TreeRow& row : *tree) {
        if (row.isFolder() && !doc::isInAny(row.folder, moved.folders) &&
            listRow(index++, icon::folder, row.folder, false))
            editor.folders.move(moved, row.folder);
    }
}

} // namespace

double indentOf(std::size_t depth) {
    return 12.0 * static_cast<double>(std::min<std::size_t>(depth, 5));
}

Rgba colorOf(const editor::FolderSummary& folder) {
    return folder.color ? view::ink::of(*folder.color) : tone::label;
}

const editor::FolderSummary& rememberedSummary(const editor::Session& session, const std::string& folder) {
    return remembered(concat("summary ", folder), std::pair(folder, session.sharedScene()),
                      [&] { return editor::summaryOf(session.scene(), folder); });
}

void Switches::draw(editor::Session& session, const std::function<std::vector<doc::Id>()>& reach) const {
    const Rgba resting = tone::quiet.faded(hovered ? 1 : 0);
    ImGui::SameLine(0, 0);
    if (iconButton(soloIcon, soloed ? "End solo" : "Solo",
                   "Shows this alone. Ending it brings the others back as they were.", false,
                   soloed ? tone::warning : resting)) {
        if (soloed)
            editor::endSolo(session);
        else
            editor::solo(session, reach());
    }
    mapItem("solo/" + name);
    ImGui::SameLine(0, 0);
    if (iconButton(locked ? icon::locked : icon::unlocked, locked ? "Unlock" : "Lock",
                   "What is locked cannot be changed, or picked in the view.", false,
                   locked ? tone::label : resting))
        editor::setLocked(session, reach(), !locked);
    mapItem("lock/" + name);
    ImGui::SameLine(0, 0);
    if (iconButton(hidden ? icon::hidden : icon::shown, hidden ? "Show" : "Hide",
                   "In the editor only. The game still gets it.", false,
                   hidden ? tone::label : tone::quiet.faded(hovered ? 1 : 0.45)))
        editor::setHidden(session, reach(), !hidden);
    mapItem("eye/" + name);
}

bool isSelected(const editor::Session& session, const editor::TreeRow& row) {
    return row.isFolder() ? doc::isInAny(row.folder, session.selection().folders)
                          : session.selection().has(row.item);
}

editor::Selection selectionOf(const editor::Session& session, const editor::TreeRow& row) {
    return row.isFolder() ? editor::selectionOfFolder(session.document(), row.folder)
                          : editor::Selection::of(row.item);
}

editor::Selection reachOf(const editor::Session& session, const editor::TreeRow& row) {
    // Selecting a folder does not make each row in it stand for the whole.
    const bool byItsFolder = doc::isInAny(row.isFolder() ? doc::parentFolder(row.folder) : row.folder,
                                          session.selection().folders);
    return isSelected(session, row) && !byItsFolder ? session.selection().whole() : selectionOf(session, row);
}

void toggleRow(const editor::Session& session, const editor::TreeRow& row, editor::Selection& selection) {
    const editor::Selection own = selectionOf(session, row);
    const bool adds =
        row.isFolder() ? !doc::isInAny(row.folder, selection.folders) : !selection.has(row.item);
    for (const doc::Id item : own.items) {
        if (selection.has(item) != adds) selection.toggle(item);
    }
    if (!adds || !row.isFolder()) return;
    std::erase_if(selection.folders,
                  [&](const std::string& other) { return doc::isWithin(other, row.folder); });
    selection.folders.push_back(row.folder);
}

bool drawFolderRow(editor::Editor& editor, const editor::TreeRow& row, const ImVec2& size,
                   std::string_view panel) {
    editor::Session& session = editor.session;
    const editor::FolderSummary& summary = rememberedSummary(session, row.folder);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool hovered = !isCarrying(editor) &&
                         ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         ImGui::IsMouseHoveringRect(corner, plus(corner, size));
    const Switches switches{concat(panel, "folder/", row.folder), summary.locked, summary.hidden,
                            !summary.hidden && editor::isSoloing(session.document()), hovered};
    const float button = ImGui::GetFrameHeight();
    const float left = px(indentOf(row.depth));
    if (const bool selected = isSelected(session, row); selected || hovered)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, size),
                                                  packed(selected ? tone::selected : tone::raised), px(4));

    foldArrow(editor.folders, row.folder, {left + px(16), size.y});
    mapItem("fold/" + switches.name);
    const bool folded = editor.folders.isFolded(row.folder);
    paintText(plus(corner, {left + px(folded ? 6 : 4), size.y / 2}), folded ? icon::right : icon::down,
              ImGui::IsItemHovered() ? tone::text : tone::label);
    ImGui::SameLine(0, 0);
    const bool clicked =
        ImGui::InvisibleButton("folder", {std::max(size.x - left - px(16) - 3 * button, 1.0F), size.y});
    mapItem(switches.name);
    if (ImGui::IsItemActivated()) editor.folders.carried = reachOf(session, row);
    if (ImGui::IsItemHovered() && hovered) {
        context().hint = "Click: select all in it  ·  Drag: into another folder  ·  Double-click: rename";
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.dialog = editor::Dialog::Rename;
    }

    const double alpha = summary.hidden ? 0.45 : 1;
    const Words name = verbatim(doc::folderName(row.folder));
    const float room = size.x - left - px(38) - switches.shown() * button;
    if (sizeOf(name).x > room) tooltip(verbatim(row.folder));
    paintText(plus(corner, {left + px(17), size.y / 2}), summary.failed ? icon::error : icon::folder,
              (summary.failed ? tone::problem : colorOf(summary)).faded(alpha));
    paintText(plus(corner, {left + px(38), size.y / 2}), name, tone::text.faded(alpha), room);
    if (const std::string count = concat("  ", summary.items);
        folded && sizeOf(name).x + sizeOf(verbatim(count)).x < room)
        paintText(plus(corner, {left + px(38) + sizeOf(name).x, size.y / 2}), verbatim(count), tone::quiet);
    switches.draw(session, [&] { return reachOf(session, row).items; });
    return clicked && !isCarrying(editor);
}

bool isCarrying(const editor::Editor& editor) {
    return editor.folders.carried &&
           ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > px(6) * px(6);
}

bool offerDrop(editor::Editor& editor, const std::string& folder) {
    if (!isCarrying(editor)) return false;
    const editor::Selection& moved = *editor.folders.carried;
    context().hint = "Drop on a folder to move into it, or beside the rows for the top level  ·  Esc: cancel";
    if (!editor.folders.accepts(folder, moved)) return false;
    paintReadout(folder.empty() ? "Move to the top level" : Message("Move into {0}", folder));
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) editor.folders.move(moved, folder);
    return true;
}

void paintDropFrame(const ImVec2& from, const ImVec2& to) {
    ImGui::GetWindowDrawList()->AddRect(from, to, packed(tone::accent), px(4), 0, px(2));
}

void drawFolderItems(editor::Editor& editor) {
    actionMenuItem(editor, "edit.group");
    if (std::ranges::none_of(*editor.folders.tree(), &editor::TreeRow::isFolder)) return;
    actionMenuItem(editor, "edit.ungroup");
    menu(
        "Move to Folder", [&] { moveToFolderItems(editor); }, !editor.session.selection().items.empty());
}

} // namespace arcline::ui
