#include "ui/dialogs/import_list.hpp"

#include "base/text.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/form.hpp"

#include <algorithm>

namespace arcline::ui {
namespace {

using importer::Offer;

Message wordsOfState(const Offer& offer, bool updates) {
    switch (offer.state) {
    case Offer::State::New: return updates ? "New in the file" : Message();
    case Offer::State::LeftOut: return "Left out before";
    case Offer::State::Same: return "Unchanged";
    case Offer::State::Changed: return "Changed";
    case Offer::State::BothChanged: return "Reshaped here too";
    case Offer::State::Locked: break;
    }
    return "Locked";
}

void drawOffer(editor::Imports& imports, const editor::ImportTrial& trial, std::size_t index) {
    const Offer& offer = trial.offers[index];
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 at = plus(ImGui::GetCursorScreenPos(), {0, ImGui::GetFrameHeight() / 2});
    bool ticked = imports.isTicked(offer);
    ImGui::PushID(static_cast<int>(index));
    ImGui::BeginDisabled(offer.state == Offer::State::Locked);
    bool clicked = checkbox("tick", ticked);
    mapItem(concat("tick/", offer.kind == Offer::Kind::Frame ? "frame" : offer.name));
    ImGui::SameLine(0, 0);
    clicked |= ImGui::InvisibleButton(
        "row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()});
    ImGui::EndDisabled();
    ImGui::PopID();
    if (clicked) imports.tick({&offer, 1}, !imports.isTicked(offer));

    if (const motion::Motion* motion = trial.scene ? trial.scene->find(offer.track) : nullptr;
        motion && motion->track->color)
        ImGui::GetWindowDrawList()->AddCircleFilled(
            plus(at, px(38, 0)), px(4), packed(Rgba::of(static_cast<std::uint32_t>(*motion->track->color))));
    const Rgba color = ticked ? tone::text : tone::quiet;
    if (offer.kind == Offer::Kind::Frame)
        paintText(plus(at, px(50, 0)), "Level frame", color);
    else
        paintText(plus(at, px(50, 0)), verbatim(offer.name), color, 0.58F * width - px(60));
    paintText(plus(at, {0.58F * width, 0}),
              offer.kind == Offer::Kind::Track      ? Message::plural("{0} point", "{0} points", offer.points)
              : offer.kind == Offer::Kind::Backdrop ? "Backdrop"
                                                    : Message(),
              tone::quiet, 0.18F * width);
    const bool quiet = offer.state == Offer::State::Same || offer.state == Offer::State::LeftOut;
    const bool warns = offer.state == Offer::State::BothChanged || offer.state == Offer::State::Locked;
    paintText(plus(at, {0.77F * width, 0}), wordsOfState(offer, trial.updates),
              quiet   ? tone::quiet
              : warns ? tone::warning
                      : tone::accent,
              0.23F * width);
}

} // namespace

void drawImportList(editor::Imports& imports, float height) {
    const editor::ImportTrial& trial = *imports.trial();
    if (trial.offers.size() < 2 && !trial.importedBefore) return;
    const auto ticked =
        std::ranges::count_if(trial.offers, [&](const Offer& each) { return imports.isTicked(each); });
    if (button("All")) imports.tick(trial.offers, true);
    ImGui::SameLine();
    if (button("None")) imports.tick(trial.offers, false);
    ImGui::SameLine(0, px(12));
    ImGui::AlignTextToFramePadding();
    text(Message("{0} of {1} ticked", ticked, trial.offers.size()), tone::label);
    if (trial.importedBefore) {
        const Message update = "Update the tracks from this file";
        const Message add = "Add as new tracks";
        ImGui::SameLine();
        alignRight(sizeOf(update).x + sizeOf(add).x + px(52));
        if (tab(update, trial.updates)) imports.setUpdating(true);
        tooltip(update,
                "They take the file's shapes, and keep the timing, markers and links that you added.");
        ImGui::SameLine();
        if (tab(add, !trial.updates)) imports.setUpdating(false);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(2, 2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 3));
    const float row = ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("offers", {0, std::min(row * static_cast<float>(trial.offers.size()), height)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(trial.offers.size()), row);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            drawOffer(imports, trial, static_cast<std::size_t>(index));
    }
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    if (!trial.plan.empty()) wrapped(trial.plan);
}

} // namespace arcline::ui
