#include "ui/inspector/pattern_tiles.hpp"

#include "base/text.hpp"
#include "editor/edits/pattern_presets.hpp"
#include "motion/emitter/emitter.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

// Seconds into a sample at which it looks most like itself.
double posedTimeOf(editor::PatternPreset preset) {
    return preset == editor::PatternPreset::Firework ? 5.95 : 5.15;
}

void paintSample(const editor::SolvedScene& sample, double time, const ImVec2& corner, const ImVec2& size,
                 Rgba color) {
    std::vector<std::uint32_t> shots;
    std::vector<glm::vec3> places;
    for (const auto& motion : sample.motions) {
        if (motion->emitter()) motion->emitter()->addInFlight(time, shots, places);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, plus(corner, size), packed(view::ink::background), px(4));
    list.PushClipRect(corner, plus(corner, size), true);
    for (const glm::vec3& place : places)
        list.AddCircleFilled(
            {corner.x + (size.x + place.x * size.y) / 2, corner.y + (1 - place.y) * size.y / 2},
            1.3F * context().scale, packed(color), 6);
    list.PopClipRect();
}

} // namespace

void patternTiles(const Inspected& inspected) {
    constexpr std::size_t columns = 3;
    const std::span<const editor::PatternPresetInfo> presets = editor::patternPresets();
    // They move only while the mouse is in the inspector or the scene plays, so that an idle editor draws no
    // frames.
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    double& played = stateWhileShown<double>("played");
    if (hovered || inspected.editor.playback.playing) played += std::min(context().seconds, 0.1);

    const ImVec2 size(std::floor((ImGui::GetContentRegionAvail().x + px(2)) / columns) - px(2), px(78));
    const ImVec2 picture = plus(size, px(-4, -22));
    const Rgba color = view::colorOf(inspected.scene, inspected.id()).towards(view::ink::white, 0.3);
    for (std::size_t i = 0; i < presets.size(); ++i) {
        const editor::PatternPresetInfo& info = presets[i];
        if (i % columns > 0) ImGui::SameLine(0, px(2));
        if (ImGui::InvisibleButton(std::string(info.name).c_str(), size))
            inspected.track.form.change(Message(info.label), [&](doc::Document& document) {
                editor::applyPatternPreset(document, inspected.track.form.base(), inspected.id(),
                                           info.preset);
            });
        mapItem(concat("pattern/", info.label));
        const ImVec2 corner = ImGui::GetItemRectMin();
        if (ImGui::IsItemVisible()) {
            if (hovered) context().wakeIn = std::min(context().wakeIn, 1.0 / 30);
            if (ImGui::IsItemHovered())
                ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, size), packed(tone::selected),
                                                          px(5));
            paintSample(remembered(info.name, true, [&] { return editor::sampleOf(info.preset); }),
                        posedTimeOf(info.preset) + played, plus(corner, px(2, 2)), picture, color);
            paintText({corner.x + px(4), corner.y + size.y - px(10)}, info.label, tone::label, picture.x);
        }
        tooltip(info.label, info.help);
    }
}

} // namespace arcline::ui
