#include "ui/inspector/sections.hpp"
#include "view/layers.hpp"

namespace arcline::ui {

void hitsRows(const Inspected& inspected) {
    const doc::FieldInfo& info = doc::Fields<doc::Track>::hits.info;
    const std::vector<doc::Id>& hits = inspected.track.value.hits;
    if (doc::Id chosen = doc::Id::None;
        trackChooser(inspected, info.key, chosen, Row::of(info).width, "Add…"))
        inspected.track.change(info.label, [&](doc::Track& track) {
            if (std::ranges::count(track.hits, chosen) == 0) track.hits.push_back(chosen);
        });
    for (std::size_t i = 0; inspected.alone() && i < hits.size(); ++i) {
        const doc::Id other = hits[i];
        ImGui::PushID(static_cast<int>(i));
        Row::of({"hit", "", ""});
        if (iconButton(icon::close, "Remove from the list"))
            inspected.track.change(info.label, [&](doc::Track& track) { std::erase(track.hits, other); });
        ImGui::PopID();
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        text(verbatim(inspected.scene.find(other)->track->name), view::colorOf(inspected.scene, other));
    }
}

} // namespace arcline::ui
