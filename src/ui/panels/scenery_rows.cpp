#include "base/text.hpp"
#include "editor/scenery/level.hpp"
#include "ui/panels/scenery.hpp"

namespace arcline::ui {
namespace {

constexpr const char* imageIcon = "\uF03E";
constexpr const char* meshIcon = "\uF1B3";

void drawRow(editor::Editor& editor, const doc::Scenery& row, const scenery::Library::Entry* entry) {
    editor::Level& level = *editor.level;
    const std::string name = scenery::nameOf(row);
    const float height = ImGui::GetFrameHeight();
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("row", {width - height, height});
    mapItem("scenery/" + name);
    const bool hovered = ImGui::IsItemHovered();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right))
        level.select(row.id);
    if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) level.frame(row.id);
    if (hovered) context().hint = "Click: select  ·  Double-click: frame  ·  Right-click: more";
    const bool failed = entry && !entry->asset;
    tooltip(verbatim(name), failed ? entry->problem : "");
    if (ImGui::BeginPopupContextItem("more")) {
        {
            const MenuSpacing spacing;
            actionMenuItems(editor,
                            {"scenery.frame", "scenery.scale", "scenery.locate", "", "scenery.remove"});
        }
        ImGui::EndPopup();
    }
    const bool selected = level.selected() && level.selected()->id == row.id;
    if (selected || hovered)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, {width, height}),
                                                  packed(selected ? tone::selected : tone::raised), px(4));
    const double alpha = row.hidden || !entry ? 0.45 : 1;
    const char* glyph = failed ? icon::warning : entry && entry->asset->isImage() ? imageIcon : meshIcon;
    paintText(plus(corner, {px(6), height / 2}), glyph, (failed ? tone::warning : tone::label).faded(alpha));
    paintText(plus(corner, {px(28), height / 2}), verbatim(name), tone::text.faded(alpha),
              width - height - px(28));
    ImGui::SameLine(0, 0);
    if (iconButton(row.hidden ? icon::hidden : icon::shown, row.hidden ? "Show" : "Hide",
                   "Hidden scenery is not drawn or clicked, but stays solid.", false,
                   row.hidden ? tone::label : tone::quiet.faded(hovered || selected ? 1 : 0.45)))
        editor.session.apply(row.hidden ? "Show" : "Hide", [&](doc::Document& document) {
            document.editScenery(row.id).hidden = !row.hidden;
        });
    mapItem("eye/" + name);
}

} // namespace

void drawSceneryRows(editor::Editor& editor) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    if (scene->document.scenery.empty()) return;
    ImGui::Dummy(px(0, 6));
    ImGui::AlignTextToFramePadding();
    heading("Scenery");
    alignRight(ImGui::GetFrameHeight());
    actionButton(editor, "scenery.add", icon::plus);
    for (const doc::Scenery& row : scene->document.scenery) {
        ImGui::PushID(static_cast<int>(row.id));
        drawRow(editor, row, scenery::Library::of(*scene).find(row));
        ImGui::PopID();
    }
}

} // namespace arcline::ui
