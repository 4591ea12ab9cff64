#include "ui/inputs.hpp"

#include "document/text.hpp"
#include "document/value_reader.hpp"
#include "editor/numbers.hpp"

#include <imgui_stdlib.h>

namespace arcline::ui {
namespace {

bool typedNumber(std::optional<double>& value, const doc::FieldInfo& info, std::string shown, float width,
                 const char* placeholder) {
    if (!textField(concat("##", info.key).c_str(), shown, width, placeholder ? placeholder : ""))
        return false;
    const std::optional<double> typed = editor::parseTyped(shown, info.unit, context().fps);
    if (typed ? info.range.holds(*typed) : placeholder && trimmed(shown).empty()) {
        value = typed;
        return true;
    }
    context().complaint = typed ? concat(info.label, " ", doc::describeLimit(info.range, *typed))
                                : concat(inQuotes(shown), " is not a number. Type one such as 1.5",
                                         info.unit == doc::Unit::Seconds ? ", or frames as 90f" : "");
    return false;
}

} // namespace

bool textField(const char* id, std::string& value, float width, const char* placeholder) {
    auto& typing = context().typing;
    const ImGuiID key = ImGui::GetID(id);
    const auto earlier = typing.find(key);
    std::string buffer = earlier == typing.end() ? value : earlier->second.text;
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint(id, placeholder, &buffer, ImGuiInputTextFlags_AutoSelectAll);
    context().fonts.require(buffer);
    if (ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            packed(tone::accent), px(4));
        typing[key] = {earlier == typing.end() ? buffer : earlier->second.original, buffer,
                       ImGui::GetFrameCount()};
        return false;
    }
    if (earlier == typing.end()) return false;
    const bool changed = buffer != earlier->second.original && context().input.chord != "Escape";
    typing.erase(earlier);
    if (changed) value = buffer;
    return changed;
}

bool numberField(std::optional<double>& value, const doc::FieldInfo& info, float width,
                 const char* placeholder) {
    const bool changed = typedNumber(value, info, value ? concat(*value, editor::unitSuffix(info.unit)) : "",
                                     width, placeholder);
    mapItem(concat("field/", info.key));
    tooltip(info.label, info.help);
    return changed;
}

bool numberField(double& value, const doc::FieldInfo& info, float width) {
    std::optional<double> typed = value;
    const bool changed = numberField(typed, info, width);
    value = typed.value_or(value);
    return changed;
}

bool vectorField(Vec3& value, const doc::FieldInfo& info, float width) {
    bool changed = false;
    const float letter = px(13);
    const float each = std::floor((width - px(6)) / 3);
    for (int axis = 0; axis < 3; ++axis) {
        const std::string name(1, "XYZ"[axis]);
        ImGui::PushID(axis);
        if (axis > 0) ImGui::SameLine(0, px(3));
        ImGui::InvisibleButton(concat("grip", info.key).c_str(), {letter, ImGui::GetFrameHeight()});
        paintText(plus(ImGui::GetItemRectMin(), {0, ImGui::GetFrameHeight() / 2}), name,
                  view::ink::axes[static_cast<std::size_t>(axis)]);
        changed = scrub(value[axis], info) || changed;
        ImGui::SameLine(0, 0);
        std::optional<double> typed = value[axis];
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(px(4), ImGui::GetStyle().FramePadding.y));
        if (typedNumber(typed, info, roundedNumber(value[axis], std::abs(value[axis]) < 10 ? 3 : 2),
                        each - letter, nullptr)) {
            value[axis] = typed.value_or(0);
            changed = true;
        }
        ImGui::PopStyleVar();
        mapItem(concat("field/", info.key, "/", name));
        tooltip(concat(info.label, " ", name, ": ", exactNumber(value[axis]), editor::unitSuffix(info.unit)),
                info.help);
        ImGui::PopID();
    }
    return changed;
}

bool checkbox(std::string_view id, bool& value) {
    const bool changed = ImGui::Checkbox(concat("##", id).c_str(), &value);
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(tone::hover),
                                        px(4));
    return changed;
}

bool scrub(double& value, const doc::FieldInfo& info, int decimals) {
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        context().hint = "Drag sideways: change the value  ·  Esc: cancel";
    }
    if (ImGui::IsItemActivated()) context().scrubbedFrom = value;
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) return false;
    context().scrubbing = true;
    const double from = context().scrubbedFrom;
    const bool angular = info.unit == doc::Unit::Degrees || info.unit == doc::Unit::TurnRate;
    const double usual = decimals == 0                                                     ? 0.2
                         : angular                                                         ? 0.5
                         : info.unit == doc::Unit::None || info.unit == doc::Unit::Seconds ? 0.01
                                                                                           : 0.04;
    const double moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(2)).x / context().scale;
    const double lowest = info.range.lowest + (info.range.aboveLowest ? std::pow(10.0, -decimals) : 0);
    const double next = std::clamp(roundTo(from + moved * std::max(usual, std::abs(from) / 300), decimals),
                                   lowest, info.range.highest);
    return std::exchange(value, next) != next;
}

bool beginChooser(std::string_view id, std::string_view shown, float width) {
    const std::string popup = concat("choose ", id);
    const float height = ImGui::GetFrameHeight();
    const bool clicked = ImGui::InvisibleButton(popup.c_str(), {width, height});
    mapItem(concat("choice/", id));
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 far = ImGui::GetItemRectMax();
    const double alpha = ImGui::GetStyle().Alpha;
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, far, packed((ImGui::IsItemHovered() ? tone::hover : tone::control).faded(alpha)), px(4));
    paintText({corner.x + px(6), corner.y + height / 2}, shown, tone::text.faded(alpha), width - px(24));
    paintText({far.x - px(15), corner.y + height / 2}, icon::down, tone::quiet);
    if (clicked) ImGui::OpenPopup(popup.c_str());
    if (!ImGui::IsPopupOpen(popup.c_str())) return false;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const bool upwards = far.y > display.y * 0.6F;
    const bool leftwards = far.x > display.x / 2;
    ImGui::SetNextWindowPos({leftwards ? far.x : corner.x, upwards ? corner.y - px(2) : far.y + px(2)},
                            ImGuiCond_Always, {leftwards ? 1.0F : 0, upwards ? 1.0F : 0});
    ImGui::SetNextWindowSizeConstraints({std::max(width, px(220)), 0},
                                        {display.x, (upwards ? corner.y : display.y - far.y) - px(8)});
    return ImGui::BeginPopup(popup.c_str());
}

bool choiceField(std::string_view id, std::optional<std::size_t>& index, std::span<const doc::Choice> choices,
                 float width, const char* none) {
    const std::optional<std::size_t> before = index;
    if (!beginChooser(id, index ? choices[*index].label : none, width)) return false;
    {
        const MenuSpacing spacing;
        if (none && listRow(-1, nullptr, none, !index)) index.reset();
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (listRow(static_cast<int>(i), nullptr, choices[i].label, before == i)) index = i;
            if (!choices[i].help.empty()) tooltip(choices[i].label, choices[i].help);
        }
    }
    ImGui::EndPopup();
    return index != before;
}

} // namespace arcline::ui
