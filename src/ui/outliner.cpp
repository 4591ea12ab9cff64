#include "document/text.hpp"
#include "editor/sim_edits.hpp"
#include "editor/track_edits.hpp"
#include "ui/inputs.hpp"
#include "ui/panels.hpp"

namespace arcline::ui {
namespace {

using doc::Id;

Id itemAt(const doc::Document& document, std::size_t row) {
    return row < document.tracks.size() ? document.tracks[row]->id
                                        : document.obstacles[row - document.tracks.size()].id;
}

void selectByClick(editor::Session& session, std::size_t row) {
    const doc::Document& document = session.document();
    const Modifiers& modifiers = context().input.modifiers;
    editor::Selection selection =
        modifiers.ctrl || modifiers.shift ? session.selection() : editor::Selection{};
    if (modifiers.shift &&
        !selection.items.empty()) { // Everything from the last one chosen to here, in that order.
        std::size_t at = 0;
        while (itemAt(document, at) != selection.primary())
            ++at;
        while (at != row) {
            const Id item = itemAt(document, at < row ? ++at : --at);
            if (!selection.has(item)) selection.toggle(item);
        }
    } else {
        selection.toggle(itemAt(document, row));
    }
    session.select(selection);
}

void eyeButton(editor::Editor& editor, const doc::Track& track, bool rowHovered) {
    const Id id = track.id;
    const bool hidden = track.hidden;
    const Rgba color = hidden ? tone::label : tone::quiet.faded(rowHovered ? 1 : 0.45);
    if (iconButton(hidden ? icon::hidden : icon::shown, hidden ? "Show" : "Hide",
                   "In the editor only. The game still gets it.", false, color))
        editor.session.apply(hidden ? "Show" : "Hide",
                             [&](doc::Document& document) { document.edit(id).hidden = !hidden; });
    mapItem("eye/" + track.name);
}

} // namespace

void Outliner::drawRow(editor::Editor& editor, const editor::Scene& scene, std::size_t row) {
    const Id item = itemAt(scene.document, row);
    const motion::Motion* motion = scene.find(item);
    std::string name = motion ? motion->track->name : scene.document.findObstacle(item)->name;
    const float height = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (renaming_ == item) {
        if (renameFrames_++ == 0) ImGui::SetKeyboardFocusHere();
        if (textField("##rename", name, width)) editor::rename(editor.session, item, name);
        if (!ImGui::IsItemActive() && renameFrames_ > 3) renaming_ = Id::None;
        return;
    }
    const bool picking = editor.viewport.tool() == editor::Tool::Pick;
    if (ImGui::InvisibleButton("row", {width - height, height})) {
        if (picking)
            editor::toggleTarget(editor.session, item);
        else
            selectByClick(editor.session, row);
    }
    mapItem("item/" + name);
    const bool hovered = ImGui::IsItemHovered();
    if (hovered)
        context().hint =
            "Click: select  ·  Ctrl or Shift+click: several  ·  Double-click: rename  ·  Right-click: more";
    if (hovered && !picking && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor.dialog = editor::Dialog::Rename;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !editor.session.selection().has(item))
        editor.session.select(editor::Selection::of(item));
    if (sizeOf(name).x > width - height - px(28)) tooltip(name);
    if (ImGui::BeginPopupContextItem("more")) {
        {
            const MenuSpacing spacing;
            editor.session.select(
                {editor.session.selection().items}); // Delete is for the rows here, not for a point.
            actionMenuItems(editor, {"edit.rename", "edit.duplicate", "add.instance", "edit.hide",
                                     "view.frame", "edit.landTogether", "", "edit.delete"});
        }
        ImGui::EndPopup();
    }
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
    paintText(plus(corner, {px(28), height / 2}), name, tone::text.faded(alpha), width - height - px(28));
    if (!motion) return;
    ImGui::SameLine(0, 0);
    eyeButton(editor, *motion->track, hovered || selected);
}

void Outliner::draw(editor::Editor& editor) {
    ImGui::AlignTextToFramePadding();
    heading("Tracks");
    const std::string add = concat(icon::plus, "  Add");
    alignRight(sizeOf(add).x + px(18));
    const bool clicked = button(add);
    mapItem("Add");
    if (beginDropDown("add", clicked)) {
        {
            const MenuSpacing spacing;
            drawAddMenu(editor);
        }
        ImGui::EndPopup();
    }
    const std::shared_ptr<const editor::Scene> scene = editor.session.sharedScene();
    const doc::Document& document = scene->document;
    const Id primary = editor.session.selection().primary();
    if (editor.dialog == editor::Dialog::Rename && !context().input.buttons[0]) {
        editor.dialog = editor::Dialog::None;
        renaming_ = primary;
        renameFrames_ = 0;
        revealed_ = Id::None;
    }
    ImGui::Spacing();
    ImGui::BeginChild("rows");
    const std::size_t count = document.tracks.size() + document.obstacles.size();
    const float pitch = ImGui::GetFrameHeight() + px(2);
    if (count == 0) wrapped("Nothing here yet. Add a path or a launch.", tone::quiet);
    if (std::exchange(revealed_, primary) != primary) {
        for (std::size_t row = 0; row < count; ++row) {
            const float top = static_cast<float>(row) * pitch;
            if (itemAt(document, row) == primary)
                ImGui::SetScrollY(
                    std::min(std::max(ImGui::GetScrollY(), top + pitch - ImGui::GetWindowHeight()), top));
        }
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 2));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), pitch);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart;
             row < clipper.DisplayEnd && editor.session.sharedScene() == scene; ++row) {
            ImGui::PushID(static_cast<int>(itemAt(document, static_cast<std::size_t>(row))));
            drawRow(editor, *scene, static_cast<std::size_t>(row));
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    if (ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        editor.session.select({});
    ImGui::EndChild();
}

} // namespace arcline::ui
