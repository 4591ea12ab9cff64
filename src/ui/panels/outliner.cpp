#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "editor/actions/action_search.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/scenery/level.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/solo.hpp"
#include "editor/tools/target_tool.hpp"
#include "editor/workspace.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using doc::Id;

constexpr const char* soloIcon = "\uF192";

// The tracks, then the obstacles, whose name or type holds the words searched for.
std::vector<Id> rowsFor(const doc::Document& document, std::string_view query) {
    std::vector<Id> rows;
    const auto offer = [&](Id item, const std::string& name, std::string_view type) {
        if (query.empty() || editor::holdsWords(concat(name, " ", type, " ", Words(type).shown), query))
            rows.push_back(item);
    };
    for (const auto& track : document.tracks)
        offer(track->id, track->name, doc::trackTypes[track->body.index()].label);
    for (const doc::Obstacle& obstacle : document.obstacles)
        offer(obstacle.id, obstacle.name, "Obstacle");
    return rows;
}

std::size_t rowOf(const std::vector<Id>& rows, Id item) {
    return static_cast<std::size_t>(std::ranges::find(rows, item) - rows.begin());
}

void selectByClick(editor::Session& session, const std::vector<Id>& rows, std::size_t row) {
    const Modifiers& modifiers = context().input.modifiers;
    editor::Selection selection =
        modifiers.ctrl || modifiers.shift ? session.selection() : editor::Selection{};
    if (std::size_t at = rowOf(rows, selection.primary()); modifiers.shift && at < rows.size()) {
        while (at != row) { // Everything from the last one chosen to here, in that order.
            const Id item = rows[at < row ? ++at : --at];
            if (!selection.has(item)) selection.toggle(item);
        }
    } else {
        selection.toggle(rows[row]);
    }
    session.select(selection);
}

// A switch on a selected row is for the whole selection.
std::vector<Id> reachOf(const editor::Session& session, Id item) {
    return session.selection().has(item) ? session.selection().items : std::vector{item};
}

void switches(editor::Session& session, const doc::Track& track, bool soloed, bool hovered) {
    const Rgba resting = tone::quiet.faded(hovered ? 1 : 0);
    ImGui::SameLine(0, 0);
    if (iconButton(soloIcon, soloed ? "End solo" : "Solo",
                   "Shows this track alone. Ending it brings the others back as they were.", false,
                   soloed ? tone::warning : resting)) {
        if (soloed)
            editor::endSolo(session);
        else
            editor::solo(session, reachOf(session, track.id));
    }
    mapItem("solo/" + track.name);
    ImGui::SameLine(0, 0);
    if (iconButton(track.locked ? icon::locked : icon::unlocked, track.locked ? "Unlock" : "Lock",
                   "A locked track cannot be changed, or picked in the view.", false,
                   track.locked ? tone::label : resting))
        editor::setLocked(session, reachOf(session, track.id), !track.locked);
    mapItem("lock/" + track.name);
    ImGui::SameLine(0, 0);
    if (iconButton(track.hidden ? icon::hidden : icon::shown, track.hidden ? "Show" : "Hide",
                   "In the editor only. The game still gets it.", false,
                   track.hidden ? tone::label : tone::quiet.faded(hovered ? 1 : 0.45)))
        session.apply(track.hidden ? "Show" : "Hide", [&](doc::Document& document) {
            for (const Id item : reachOf(session, track.id)) {
                if (session.scene().find(item)) document.edit(item).hidden = !track.hidden;
            }
        });
    mapItem("eye/" + track.name);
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

void Outliner::drawRow(editor::Editor& editor, const editor::SolvedScene& scene, const std::vector<Id>& rows,
                       std::size_t row) {
    const Id item = rows[row];
    const motion::Motion* motion = scene.find(item);
    std::string name = motion ? motion->track->name : scene.document.findObstacle(item)->name;
    const float height = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (renaming_ == item) {
        if (renameFrames_++ == 0) focusNextField();
        if (textField("##rename", name, width)) editor::rename(editor.session, item, name);
        if (!ImGui::IsItemActive() && renameFrames_ > 3) renaming_ = Id::None;
        return;
    }
    const bool picking = editor.viewport.uses<editor::TargetTool>();
    if (ImGui::InvisibleButton("row", {width - (motion ? 3 * height : 0), height})) {
        if (picking)
            editor::toggleTarget(editor.session, item);
        else
            selectByClick(editor.session, rows, row);
    }
    mapItem("item/" + name);
    if (ImGui::IsItemHovered()) {
        context().hint =
            "Click: select  ·  Ctrl or Shift+click: several  ·  Double-click: rename  ·  Right-click: more";
        if (!picking && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            editor.dialog = editor::Dialog::Rename;
    }
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         ImGui::IsMouseHoveringRect(corner, plus(corner, {width, height}));
    if (hovered) pointed_ = item;
    const bool soloed = motion && !motion->track->hidden && editor::isSoloing(scene.document);
    // The name has the room of the switches that are not showing.
    const float switchCount = !motion ? 0.0F : hovered || soloed ? 3.0F : motion->track->locked ? 2.0F : 1.0F;
    const float room = width - px(28) - switchCount * height;
    if (sizeOf(verbatim(name)).x > room) tooltip(verbatim(name));
    const bool selected = editor.session.selection().has(item);
    if (selected || hovered)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, {width, height}),
                                                  packed(selected ? tone::selected : tone::raised), px(4));
    const bool failed = motion && !motion->status.solved();
    const double alpha = motion && motion->track->hidden ? 0.45 : 1;
    paintText(plus(corner, {px(7), height / 2}),
              failed   ? icon::error
              : motion ? iconOf(*motion->track)
                       : icon::obstacle,
              (failed ? tone::problem : view::colorOf(scene, item)).faded(alpha));
    paintText(plus(corner, {px(28), height / 2}), verbatim(name), tone::text.faded(alpha), room);
    if (motion) switches(editor.session, *motion->track, soloed, hovered);
}

void Outliner::drawRows(editor::Editor& editor) {
    // Held, since a row may replace the session's scene.
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::vector<Id>& rows =
        remembered("rows", std::pair(scene, query_), [&] { return rowsFor(scene->document, query_); });
    if (std::exchange(selectMatches_, false)) editor.session.select({rows});
    if (rows.empty() && query_.empty())
        emptyPanel("No tracks yet", "Add a path or a launch, or start from File > New from Template.");
    else if (rows.empty())
        emptyPanel("Nothing found", "Search by name, or by a type such as launch.");
    const float pitch = ImGui::GetFrameHeight() + px(2);
    if (const Id primary = editor.session.selection().primary();
        std::exchange(revealed_, primary) != primary) {
        if (rowOf(rows, primary) < rows.size())
            revealRow(rowOf(rows, primary), pitch);
        else if (primary != Id::None)
            query_.clear();
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 2));
    visibleRows(rows.size(), pitch, [&](std::size_t row) {
        ImGui::PushID(static_cast<int>(rows[row]));
        drawRow(editor, *scene, rows, row);
        ImGui::PopID();
    });
    drawSceneryRows(editor);
    ImGui::PopStyleVar();
}

void Outliner::handleClicks(editor::Editor& editor) const {
    editor::Session& session = editor.session;
    const bool onNothing = ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() && pointed_ == Id::None;
    if (onNothing && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        session.select({});
        editor.level->select(Id::None);
    }
    if ((onNothing || pointed_ != Id::None) && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        // Without any handle: Delete is for the rows here, not for a point.
        session.select({onNothing ? std::vector<Id>() : reachOf(session, pointed_)});
        ImGui::OpenPopup("more");
    }
    if (!ImGui::BeginPopup("more")) return;
    drawContextMenu(editor);
    ImGui::EndPopup();
}

void Outliner::draw(editor::Editor& editor) {
    drawHeading(editor);
    if (std::exchange(editor.workspace->findWanted, false)) focusNextField();
    if (searchField("tracks", query_, ImGui::GetContentRegionAvail().x)) selectMatches_ = !query_.empty();
    if (ImGui::IsItemActive()) context().hint = "Enter: select all that are found  ·  Esc: clear";
    if (editor::isSoloing(editor.session.document())) drawSoloBar(editor.session);
    if (editor.dialog == editor::Dialog::Rename) {
        editor.dialog = editor::Dialog::None;
        renaming_ = editor.session.selection().primary();
        renameFrames_ = 0;
        revealed_ = Id::None;
        if (const std::vector<Id> rows = rowsFor(editor.session.document(), query_);
            rowOf(rows, renaming_) == rows.size())
            query_.clear();
    }
    ImGui::BeginChild("rows");
    pointed_ = Id::None;
    drawRows(editor);
    handleClicks(editor);
    ImGui::EndChild();
}

} // namespace arcline::ui
