// The inspector's first lines: what is selected, and what is wrong with it.
#include "base/text.hpp"
#include "document/model/folders.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/session/locks.hpp"
#include "ui/inspector/sections.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

void nameField(editor::Editor& editor, doc::Id item, std::string name, std::string_view type) {
    ImGui::SameLine();
    if (textField("##name", name, ImGui::GetContentRegionAvail().x - sizeOf(type).x - px(10)))
        editor::rename(editor.session, item, name);
    mapItem("field/name");
    tooltip("Name", "What the game and other tracks call it.");
    ImGui::SameLine();
    text(type, tone::quiet);
}

void folderHeading(editor::Editor& editor, const std::string& folder) {
    std::string name(doc::folderName(folder));
    if (textField("##folder", name, ImGui::GetContentRegionAvail().x - sizeOf("Folder").x - px(10)))
        editor.folders.rename(folder, name);
    mapItem("field/folder");
    ImGui::SameLine();
    text("Folder", tone::quiet);
    ImGui::AlignTextToFramePadding();
}

std::optional<doc::Color> colorButton(const editor::SolvedScene& scene, doc::Id track) {
    const Rgba color = view::colorOf(scene, track);
    const bool clicked = ImGui::InvisibleButton("colour", {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    ImGui::GetWindowDrawList()->AddRectFilled(plus(ImGui::GetItemRectMin(), px(2, 2)),
                                              plus(ImGui::GetItemRectMax(), px(-2, -2)), packed(color),
                                              px(4));
    mapItem("colour");
    tooltip("Colour", "Its colour in the editor.");
    if (!beginDropDown("colours", clicked)) return std::nullopt;
    ImVec4 channels = ImGui::ColorConvertU32ToFloat4(packed(color));
    const bool picked =
        ImGui::ColorPicker3("##colour", &channels.x,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoSmallPreview);
    ImGui::EndPopup();
    if (!picked) return std::nullopt;
    const auto byte = [](float channel) { return static_cast<std::uint32_t>(std::lround(channel * 255)); };
    context().scrubbing = context().input.buttons[0];
    return doc::Color{byte(channels.x) << 16U | byte(channels.y) << 8U | byte(channels.z)};
}

void lockNotice(editor::Editor& editor) {
    editor::Session& session = editor.session;
    if (!remembered("locked", selectionKey(session), [&] { return editor::anySelectedIsLocked(session); }))
        return;
    ImGui::AlignTextToFramePadding();
    text(icon::locked, tone::warning);
    ImGui::SameLine();
    text(session.selection().items.size() > 1 ? "Part of this is locked."
         : session.selectedMotion()           ? "This track is locked."
                                              : "This obstacle is locked.",
         tone::warning);
    alignRight(sizeOf("Unlock").x + px(18));
    if (button("Unlock")) editor::setLocked(session, session.selection().items, false);
    mapItem("unlock");
}

} // namespace

void colorField(const Inspected& inspected) {
    if (const std::optional<doc::Color> color = colorButton(inspected.scene, inspected.id()))
        inspected.track.change("Colour", [&](doc::Track& edited) { edited.color = color; });
}

void trackHeading(const Inspected& inspected) {
    const doc::Track& track = inspected.track.value;
    nameField(inspected.editor, track.id, track.name, doc::trackTypes[track.body.index()].label);
    lockNotice(inspected.editor);
}

void obstacleHeading(editor::Editor& editor, const doc::Obstacle& obstacle) {
    ImGui::AlignTextToFramePadding();
    text(icon::obstacle, tone::label);
    nameField(editor, obstacle.id, obstacle.name, "Obstacle");
    lockNotice(editor);
}

void countHeading(editor::Editor& editor, std::size_t count) {
    ImGui::AlignTextToFramePadding();
    const std::optional<std::string>& folder = remembered(
        "folder", selectionKey(editor.session), [&] { return editor::selectedFolder(editor.session); });
    if (folder) folderHeading(editor, *folder);
    heading(Message("{0} selected", count));
    if (const editor::Action& land = editor::action("edit.landTogether");
        remembered("volley", selectionKey(editor.session), [&] { return land.blocked(editor).empty(); })) {
        alignRight(sizeOf(land.label).x + px(18));
        actionButton(editor, land.id);
    }
    lockNotice(editor);
}

} // namespace arcline::ui
