#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/folders.hpp"
#include "editor/actions/action_search.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/scenery/level.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/solo.hpp"
#include "editor/tools/target_tool.hpp"
#include "editor/workspace.hpp"
#include "ui/panels/list_rows.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/panels/starters.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using doc::Id;

using editor::TreeRow;

// Without what is folded away. A search shows the items whose name, type or folder holds its words, with the
// folders that they are in.
std::vector<TreeRow> rowsFor(const editor::Editor& editor, std::string_view query) {
    const editor::SolvedScene& scene = editor.session.scene();
    const std::vector<TreeRow>& tree = *editor.folders.tree();
    const auto isFound = [&](const TreeRow& row) {
        if (row.isFolder()) return false;
        const motion::Motion* motion = scene.find(row.item);
        const std::string& name = motion ? motion->track->name : scene.document.findObstacle(row.item)->name;
        const std::string_view type =
            motion ? doc::trackTypes[motion->track->body.index()].label : "Obstacle";
        return editor::holdsWords(concat(name, " ", type, " ", Words(type).shown, " ", row.folder), query);
    };
    std::vector<TreeRow> rows;
    for (std::size_t i = 0; i < tree.size();) {
        const TreeRow& row = tree[i];
        if (query.empty() || std::ranges::any_of(std::span(&row, row.end - i), isFound)) rows.push_back(row);
        i = query.empty() && row.isFolder() && editor.folders.isFolded(row.folder) ? row.end : i + 1;
    }
    return rows;
}

// The selected folder, or else the primary item.
TreeRow primaryRow(const editor::Session& session) {
    const editor::Selection& selection = session.selection();
    const bool inFolder =
        !selection.folders.empty() &&
        doc::isWithin(editor::folderOf(session.document(), selection.primary()), selection.folders.back());
    return inFolder ? TreeRow{Id::None, selection.folders.back()} : TreeRow{selection.primary()};
}

std::size_t rowOf(const std::vector<TreeRow>& rows, const TreeRow& wanted) {
    return static_cast<std::size_t>(
        std::ranges::find_if(rows, [&](const TreeRow& row) { return row.isSame(wanted); }) - rows.begin());
}

void selectByClick(editor::Session& session, const std::vector<TreeRow>& rows, std::size_t row) {
    const Modifiers& modifiers = context().input.modifiers;
    editor::Selection selection =
        modifiers.ctrl || modifiers.shift ? session.selection() : editor::Selection{};
    if (std::size_t at = rowOf(rows, primaryRow(session)); modifiers.shift && at < rows.size()) {
        while (at != row) { // Everything from the last one chosen to here, in that order.
            const TreeRow& next = rows[at < row ? ++at : --at];
            // An open folder on the way is only a heading: its rows are chosen one by one.
            const bool passed = at != row && at + 1 < rows.size() && rows[at + 1].depth > next.depth;
            if (next.isFolder() ? !passed && !doc::isInAny(next.folder, selection.folders)
                                : !selection.has(next.item))
                toggleRow(session, next, selection);
        }
    } else {
        toggleRow(session, rows[row], selection);
    }
    session.select(selection);
}

editor::Selection itemsOf(const std::vector<TreeRow>& rows) {
    editor::Selection selection;
    for (const TreeRow& row : rows) {
        if (!row.isFolder()) selection.items.push_back(row.item);
    }
    return selection;
}

void drawHeading(editor::Editor& editor) {
    ImGui::AlignTextToFramePadding();
    heading("Tracks");
    const Message add("{0}  Add", icon::plus);
    alignRight(sizeOf(add).x + px(18));
    const bool clicked = button(add);
    mapItem("Add");
    if (!beginDropDown("add", clicked)) return;
    {
        const MenuSpacing spacing;
        drawAddMenu(editor);
    }
    ImGui::EndPopup();
}

void drawSoloBar(editor::Session& session) {
    ImGui::AlignTextToFramePadding();
    text(soloIcon, tone::warning);
    ImGui::SameLine();
    text("Solo", tone::warning);
    alignRight(sizeOf("End Solo").x + px(18));
    if (button("End Solo")) editor::endSolo(session);
}

} // namespace

void Outliner::drawRenaming(editor::Editor& editor, const TreeRow& row, std::string name) {
    if (renameFrames_++ == 0) focusNextField();
    const bool typed = textField("##rename", name, ImGui::GetContentRegionAvail().x);
    if (typed && row.isFolder()) editor.folders.rename(row.folder, name);
    if (typed && !row.isFolder()) editor::rename(editor.session, row.item, name);
    if (typed || (!ImGui::IsItemActive() && renameFrames_ > 3)) renaming_.reset();
}

void Outliner::drawRow(editor::Editor& editor, const editor::SolvedScene& scene,
                       const std::vector<TreeRow>& rows, std::size_t row) {
    const TreeRow& own = rows[row];
    const Id item = own.item;
    const motion::Motion* motion = scene.find(item);
    const std::string name = own.isFolder() ? std::string(doc::folderName(own.folder))
                             : motion       ? motion->track->name
                                            : scene.document.findObstacle(item)->name;
    if (renaming_ && renaming_->isSame(own)) return drawRenaming(editor, own, name);
    const float height = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool pointed = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         ImGui::IsMouseHoveringRect(corner, plus(corner, {width, height + px(2)}));
    if (pointed) pointed_ = own;
    if (own.isFolder()) {
        if (drawFolderRow(editor, own, {width, height})) selectByClick(editor.session, rows, row);
        return;
    }
    const bool picking = editor.viewport.uses<editor::TargetTool>();
    if (ImGui::InvisibleButton("row", {width - 3 * height, height}) && !isCarrying(editor)) {
        if (picking)
            editor::toggleTarget(editor.session, item);
        else
            selectByClick(editor.session, rows, row);
    }
    mapItem("item/" + name);
    if (ImGui::IsItemActivated() && !picking) editor.folders.carried = reachOf(editor.session, own);
    if (ImGui::IsItemHovered()) {
        context().hint =
            "Click: select  ·  Ctrl or Shift+click: several  ·  Double-click: rename  ·  Right-click: more";
        if (!picking && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            editor.dialog = editor::Dialog::Rename;
    }
    const bool hovered = pointed && !isCarrying(editor);
    const bool hidden = editor::isHidden(scene, item);
    const Switches switches{name, editor::isLocked(scene, item), hidden,
                            motion && !hidden && editor::isSoloing(scene.document), hovered};
    const float left = px(own.depth > 0 ? indentOf(own.depth) + 10 : 0);
    const float room = width - left - px(28) - switches.shown() * height;
    if (sizeOf(verbatim(name)).x > room) tooltip(verbatim(name));
    const bool selected = editor.session.selection().has(item);
    const bool byFolder = selected && doc::isInAny(own.folder, editor.session.selection().folders);
    if (selected || hovered)
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, plus(corner, {width, height}),
            packed(selected ? tone::selected.faded(byFolder ? 0.45 : 1) : tone::raised), px(4));
    const bool failed = motion && !motion->status.solved();
    const double alpha = hidden ? 0.45 : 1;
    paintText(plus(corner, {left + px(7), height / 2}),
              failed   ? icon::error
              : motion ? iconOf(*motion->track)
                       : icon::obstacle,
              (failed ? tone::problem : view::colorOf(scene, item)).faded(alpha));
    paintText(plus(corner, {left + px(28), height / 2}), verbatim(name), tone::text.faded(alpha), room);
    switches.draw(editor.session, [&] { return reachOf(editor.session, own).items; });
}

void Outliner::drawRows(editor::Editor& editor) {
    // Held, since a row may replace the session's scene.
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::vector<TreeRow>& rows = remembered(
        "rows",
        std::tuple(editor.folders.tree(), query_.empty() ? nullptr : scene, query_, editor.folders.folded),
        [&] { return rowsFor(editor, query_); });
    if (std::exchange(selectMatches_, false)) editor.session.select(itemsOf(rows));
    if (rows.empty() && !query_.empty())
        emptyPanel("Nothing found", "Search by name, or by a type such as launch.");
    const float pitch = ImGui::GetFrameHeight() + px(2);
    if (const TreeRow primary = primaryRow(editor.session); !revealed_ || !revealed_->isSame(primary)) {
        revealed_ = primary;
        if (rowOf(rows, primary) < rows.size())
            revealRow(rowOf(rows, primary), pitch);
        else if (!editor.session.selection().items.empty())
            query_.clear();
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 2));
    visibleRows(rows.size(), pitch, [&](std::size_t row) {
        ImGui::PushID(rows[row].isFolder() ? concat("/", rows[row].folder).c_str()
                                           : concat(static_cast<int>(rows[row].item)).c_str());
        drawRow(editor, *scene, rows, row);
        ImGui::PopID();
    });
    drawSceneryRows(editor);
    if (scene->document.tracks.empty() && query_.empty()) drawStarters(editor);
    ImGui::PopStyleVar();
    handleDrop(editor, rows, corner, pitch);
}

void Outliner::handleDrop(editor::Editor& editor, const std::vector<TreeRow>& rows, const ImVec2& corner,
                          float pitch) const {
    if (!isCarrying(editor) || !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem |
                                                       ImGuiHoveredFlags_RootAndChildWindows))
        return;
    // Near its top or bottom the list scrolls, to reach a folder that is out of sight.
    const float y = ImGui::GetMousePos().y - ImGui::GetWindowPos().y;
    if (const float edge = pitch / 2; y < edge || y > ImGui::GetWindowHeight() - edge) {
        ImGui::SetScrollY(ImGui::GetScrollY() + (y < edge ? -pitch : pitch) / 2);
        context().wakeIn = std::min(context().wakeIn, 0.03);
    }
    const std::string folder = pointed_ ? pointed_->folder : "";
    if (!offerDrop(editor, folder)) return;
    const std::size_t first = rowOf(rows, {Id::None, folder});
    if (first == rows.size())
        return paintDropFrame(ImGui::GetWindowPos(), plus(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
    std::size_t last = first + 1;
    while (last < rows.size() && rows[last].depth > rows[first].depth)
        ++last;
    paintDropFrame(
        plus(corner, {0, static_cast<float>(first) * pitch}),
        plus(corner, {ImGui::GetContentRegionAvail().x, static_cast<float>(last) * pitch - px(2)}));
}

void Outliner::handleClicks(editor::Editor& editor) const {
    editor::Session& session = editor.session;
    const bool onNothing = ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() && !pointed_;
    if (onNothing && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        session.select({});
        editor.level->select(Id::None);
    }
    if ((onNothing || pointed_) && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        // Without any handle: Delete is for the rows here, not for a point.
        session.select(onNothing ? editor::Selection() : reachOf(session, *pointed_));
        ImGui::OpenPopup("more");
    }
    if (!ImGui::BeginPopup("more")) return;
    drawContextMenu(editor);
    ImGui::EndPopup();
}

void Outliner::beginRenaming(editor::Editor& editor) {
    editor.dialog = editor::Dialog::None;
    if (editor.session.selection().items.empty()) return;
    renaming_ = primaryRow(editor.session);
    renameFrames_ = 0;
    revealed_.reset();
    editor.folders.open(renaming_->isFolder() ? std::string(doc::parentFolder(renaming_->folder))
                                              : editor::folderOf(editor.session.document(), renaming_->item));
    if (const std::vector<TreeRow> rows = rowsFor(editor, query_); rowOf(rows, *renaming_) == rows.size())
        query_.clear();
}

void Outliner::draw(editor::Editor& editor) {
    drawHeading(editor);
    if (std::exchange(editor.workspace->findWanted, false)) focusNextField();
    if (searchField("tracks", query_, ImGui::GetContentRegionAvail().x)) selectMatches_ = !query_.empty();
    if (ImGui::IsItemActive()) context().hint = "Enter: select all that are found  ·  Esc: clear";
    if (editor::isSoloing(editor.session.document())) drawSoloBar(editor.session);
    if (editor.dialog == editor::Dialog::Rename) beginRenaming(editor);
    ImGui::BeginChild("rows");
    pointed_.reset();
    drawRows(editor);
    handleClicks(editor);
    ImGui::EndChild();
}

} // namespace arcline::ui
