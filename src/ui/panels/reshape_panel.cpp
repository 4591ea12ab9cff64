#include "ui/panels/reshape_panel.hpp"

#include "base/text.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/outline.hpp"
#include "editor/paths/reshaping.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/shown_keys.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace arcline::ui {
namespace {

using editor::Setting;

// A range that cannot reach zero is covered in even ratios, so that small values are as easy to set as large.
void slider(Setting& setting, float width) {
    const bool ratios = setting.least > 0;
    const auto spread = [&](double value) {
        return ratios ? std::log(std::max(value, setting.least)) : value;
    };
    const double least = spread(setting.least);
    const double most = spread(setting.most);
    double at = std::clamp(spread(setting.value), least, most);
    ImGui::SetNextItemWidth(width);
    const bool moved =
        ImGui::SliderScalar(concat("##slider", setting.info.key).c_str(), ImGuiDataType_Double, &at, &least,
                            &most, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    mapItem(concat("slider/", setting.info.key));
    if (!moved) return;
    const double value = ratios ? std::exp(at) : at;
    const double step =
        setting.kind == Setting::Kind::Whole ? 1 : editor::roundStep((ratios ? value : most - least) / 100);
    setting.value = std::clamp(roundTo(std::round(value / step) * step, 9), setting.info.range.lowest,
                               setting.info.range.highest);
}

void settingRow(Setting& setting) {
    if (setting.kind == Setting::Kind::Switch) {
        bool on = setting.value != 0;
        if (valueRow(on, setting.info)) setting.value = on ? 1 : 0;
    } else if (setting.kind == Setting::Kind::Choice) {
        std::optional index = static_cast<std::size_t>(setting.value);
        choiceField(setting.info.key, index, setting.choices, Row::of(setting.info).width);
        setting.value = static_cast<double>(index.value_or(0));
    } else if (setting.kind == Setting::Kind::Position) {
        valueRow(setting.position, setting.info);
    } else {
        const float field = px(76);
        slider(setting, Row::of(setting.info).width - field - px(4));
        ImGui::SameLine(0, px(4));
        numberField(setting.value, setting.info, field);
        if (setting.kind == Setting::Kind::Whole) setting.value = std::round(setting.value);
    }
}

std::string lengthText(double length) {
    return concat(roundedNumber(length, length > 0 ? editor::decimalsFor(length / 100) : 0),
                  editor::unitSuffix(doc::Unit::Length, context().lengths));
}

void results(const editor::Editor& editor) {
    const editor::Reshaping& reshaping = *editor.reshaping;
    const auto before = reshaping.sizeIn(reshaping.before());
    const auto after = reshaping.sizeIn(editor.session.scene());
    const std::optional<double> deviation = reshaping.outcome().deviation;
    if (after.points > 0) {
        readoutRow("Points",
                   deviation ? Message("{0} (was {1})", after.points, before.points)
                             : Message::verbatim(concat(after.points)),
                   "In all the paths together.");
        readoutRow("Length",
                   deviation ? Message("{0} (was {1})", lengthText(after.length), lengthText(before.length))
                             : Message::verbatim(lengthText(after.length)),
                   "Along all the paths together.");
    }
    if (deviation)
        readoutRow("Deviation",
                   *deviation < editor::sameShape ? "None: the shape is exact"
                                                  : Message("Up to {0}", lengthText(*deviation)),
                   "The farthest that the new curve is from the old one, which is drawn dashed.");
    if (!reshaping.refusal().empty())
        notice(reshaping.refusal().asSentence(), tone::warning);
    else if (!reshaping.outcome().note.empty())
        wrapped(reshaping.outcome().note, tone::label);
}

void contents(editor::Editor& editor) {
    editor::Reshaping& reshaping = *editor.reshaping;
    // In a field or an open list, Enter and Esc end only that. A list that Esc closed was open a frame ago.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID listWasOpen = ImGui::GetID("list was open");
    const bool takesKeys =
        !context().wasTyping && !storage.GetBool(listWasOpen) && !ImGui::IsWindowAppearing();
    heading(reshaping.operation().title);
    wrapped(reshaping.operation().help, tone::quiet);
    ImGui::Spacing();
    editor::Settings settings = reshaping.operation().settings;
    for (Setting& setting : settings.all) {
        if (settings.counts(setting)) settingRow(setting);
    }
    reshaping.set(std::move(settings));

    // The buttons come before the results, whose height changes.
    ImGui::Spacing();
    const float half = std::floor((ImGui::GetContentRegionAvail().x - px(6)) / 2);
    ImGui::BeginDisabled(!reshaping.refusal().empty());
    const bool applied = button("Apply", true, half);
    tooltip("Apply", "Keep the result, as one undo step.", shownKeys("Enter"));
    ImGui::EndDisabled();
    ImGui::SameLine(0, px(6));
    const bool cancelled = button("Cancel", false, half);
    tooltip("Cancel", "Leave everything as it was.", "Esc");
    ImGui::Spacing();
    results(editor);
    const bool moves = editor.viewport.preview && editor.viewport.preview->position;
    context().hint =
        Message::joined({moves ? "Drag it or its arrows: move it" : "",
                         "Enter: apply  ·  Esc: cancel  ·  The view still turns, zooms and plays"},
                        "  ·  ");
    storage.SetBool(listWasOpen, ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup));
    if (applied || (takesKeys && context().input.chord == "Enter")) reshaping.apply();
    if (cancelled || (takesKeys && context().input.chord == "Escape")) reshaping.cancel();
}

} // namespace

void drawReshapePanel(editor::Editor& editor) {
    const ImGuiWindow* inspector = ImGui::FindWindowByName("inspector");
    if (!editor.reshaping->isOpen() || !inspector) return;
    ImGui::SetNextWindowPos(inspector->Pos);
    ImGui::SetNextWindowSize(inspector->Size);
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 6));
    ImGui::Begin("reshape", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    contents(editor);
    ImGui::End();
}

} // namespace arcline::ui
