#include "ui/widgets/inputs.hpp"

#include "base/text.hpp"
#include "document/formulas/formula.hpp"
#include "document/io/value_reader.hpp"
#include "editor/edits/screen.hpp"
#include "ui/widgets/counting.hpp"
#include "ui/widgets/formula_field.hpp"
#include "ui/widgets/number_text.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace arcline::ui {
namespace {

constexpr const char* mixedWord = "Mixed";

void takeWantedFocus() {
    if (!std::exchange(context().focusWanted, false)) return;
    ImGui::SetKeyboardFocusHere();
    holdKeys();
}

void paintFocusRing() {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        packed(tone::accent), px(4));
}

// An unseen button over a field that is not being typed in: a drag changes the number, and a click starts
// typing.
bool timeHandleField(double& value, const doc::FieldInfo& info, float width, int decimals) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool released =
        ImGui::InvisibleButton(concat("field grip", info.key).c_str(), {width, ImGui::GetFrameHeight()});
    if (released && !context().scrubbed.moved) focusNextField();
    const bool changed = scrub(value, info, decimals);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
        context().hint = Message::joined(
            {"Click: type a number, or a sum such as 12/5  ·  Drag sideways: change the value",
             context().formulaSite ? "Right-click: parameters" : ""},
            "  ·  ");
    ImGui::SameLine(0, 0);
    ImGui::SetCursorScreenPos(corner);
    return changed;
}

bool takeTyped(double& value, const doc::FieldInfo& info, std::string_view text) {
    const Expected<editor::Adjustment> typed =
        editor::evaluateTyped(text, {info.unit, context().fps, context().lengths});
    const double number = typed ? typed->of(value) : 0;
    if (!typed || !info.range.holds(number)) {
        context().complaint =
            typed ? Message("{0} {1}", Message(info.label), doc::describeLimit(info.range, number))
                  : typed.error().message;
        return false;
    }
    value = number;
    context().edited = {*typed};
    return true;
}

// Beside the formula, where both fit.
void paintResult(const std::string& result, const std::string& formula) {
    const ImVec2 far = ImGui::GetItemRectMax();
    const float width = sizeOf(verbatim(result)).x;
    if (ImGui::IsItemActive() || sizeOf(verbatim(formula)).x + width + px(20) > ImGui::GetItemRectSize().x)
        return;
    paintText({far.x - width - px(6), far.y - ImGui::GetItemRectSize().y / 2}, verbatim(result), tone::quiet);
}

bool takeResult(std::optional<double>& value, std::optional<double> result) {
    if (!result) return false;
    value = result;
    context().edited = Context::Edited{{0, *result}};
    return true;
}

bool typedNumber(std::optional<double>& value, const doc::FieldInfo& info, std::string_view suffix,
                 float width, const char* placeholder, int decimals = 2,
                 std::optional<std::size_t> part = {}) {
    const Counting counting(info, part);
    const std::string number = value ? concat(roundedNumber(counting.shown(*value), 6), suffix) : "";
    const FormulaField field(info, part, decimals == 0);
    const bool driven = !field.formula().empty();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool picked =
        takeResult(value, field.menu(corner, plus(corner, {width, ImGui::GetFrameHeight()}), value));
    const std::string id = concat("##", info.key);
    const bool dragged =
        value && !context().typing.contains(ImGui::GetID(id.c_str())) &&
        counting.edit(*value, [&](double& held) { return timeHandleField(held, info, width, decimals); });
    std::string shown = driven ? field.formula() : number;
    // The field holds all the digits, to type among; until then fewer are painted in their place.
    const bool painted =
        value && !driven && context().mixed == 0 && !context().typing.contains(ImGui::GetID(id.c_str()));
    if (driven || painted) ImGui::PushStyleColor(ImGuiCol_Text, packed(driven ? tone::accent : tone::clear));
    const bool typed = textField(id.c_str(), shown, width, placeholder ? placeholder : "");
    if (driven || painted) ImGui::PopStyleColor();
    const double counted = counting.shown(value.value_or(0));
    if (painted) paintNumber(counted, suffix);
    if (driven && value)
        paintResult(concat(roundedNumber(counted, decimalsToShow(counted)), suffix), field.formula());
    if (!typed) return dragged || picked;
    if (doc::isFormula(trimmed(shown))) return takeResult(value, field.take(trimmed(shown)));
    if (placeholder && trimmed(shown).empty())
        value.reset();
    else if (double held = value.value_or(0);
             counting.edit(held, [&](double& old) { return takeTyped(old, info, shown); }))
        value = held;
    else
        return false;
    field.release();
    return true;
}

bool isAngular(doc::Unit unit) {
    return unit == doc::Unit::Degrees || unit == doc::Unit::TurnRate;
}

// A 2D document moves along two axes and turns about the third.
bool isShown(const Vec3& value, const doc::FieldInfo& info, int axis) {
    if (!context().plane || (axis == editor::thirdAxis(*context().plane)) == isAngular(info.unit))
        return true;
    ImGui::PushID(axis);
    const bool dragged =
        context().scrubbed.vector == ImGui::GetID(info.key.data(), info.key.data() + info.key.size());
    ImGui::PopID();
    // Without a unit it is a factor, or else a direction.
    const double neutral = info.unit == doc::Unit::None && info.key != "direction" ? 1 : 0;
    return value[axis] != neutral || (context().mixed >> axis & 1U) != 0 ||
           (dragged && context().input.buttons[0]);
}

bool componentField(double& value, const doc::FieldInfo& info, int axis, float width, bool lettered) {
    const std::string name(1, "XYZ"[axis]);
    const Counting counting(info, static_cast<std::size_t>(axis));
    const float letter = lettered ? px(11) : 0;
    bool changed = false;
    ImGui::PushID(axis);
    if (lettered) {
        ImGui::InvisibleButton(concat("grip", info.key).c_str(), {letter, ImGui::GetFrameHeight()});
        paintText(plus(ImGui::GetItemRectMin(), {0, ImGui::GetFrameHeight() / 2}), name,
                  view::ink::axes[static_cast<std::size_t>(axis)]);
        changed = counting.edit(value, [&](double& held) { return scrub(held, info); });
        ImGui::SameLine(0, 0);
    }
    std::optional<double> typed = value;
    changed =
        compactNumberField(typed, info, width - letter, nullptr, static_cast<std::size_t>(axis)) || changed;
    value = typed.value_or(value);
    if (changed && context().edited) context().edited->axis = axis;
    if (changed && context().scrubbing)
        context().scrubbed.vector = ImGui::GetID(info.key.data(), info.key.data() + info.key.size());
    mapItem(concat("field/", info.key, "/", name));
    if (ImGui::IsItemHovered())
        tooltip(context().mixed ? Message("{0} {1}", Message(info.label), name)
                                : Message("{0} {1}: {2}{3}", Message(info.label), name,
                                          exactNumber(counting.shown(value)),
                                          editor::unitSuffix(info.unit, context().lengths)),
                info.help);
    ImGui::PopID();
    return changed;
}

// Of the value for each pixel that the mouse moves.
double scrubRate(const doc::FieldInfo& info, int decimals, bool inPixels) {
    if (inPixels) return 1;
    if (decimals == 0) return 0.2;
    if (isAngular(info.unit)) return 0.5;
    return info.unit == doc::Unit::None || info.unit == doc::Unit::Seconds ? 0.01 : 0.04;
}

} // namespace

void focusNextField() {
    context().focusWanted = true;
}

void holdKeys() {
    context().holdingKeys = 2;
}

bool searchField(std::string_view name, std::string& query, float width) {
    const float clear = query.empty() ? 0 : ImGui::GetFrameHeight();
    takeWantedFocus();
    ImGui::SetNextItemWidth(width - clear);
    ImGui::BeginGroup();
    const bool entered = ImGui::InputTextWithHint(
        concat("##search ", name).c_str(), std::string(Words("Search").shown).c_str(), &query,
        ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    mapItem(concat("search/", name));
    context().fonts.require(query);
    if (ImGui::IsItemActive()) paintFocusRing();
    bool cleared = (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && context().input.chord == "Escape";
    if (clear > 0) {
        ImGui::SameLine(0, 0);
        cleared = iconButton(icon::close, "Clear") || cleared;
    }
    ImGui::EndGroup();
    if (cleared) query.clear();
    return entered;
}

bool textField(const char* id, std::string& value, float width, const char* placeholder) {
    auto& typing = context().typing;
    const ImGuiID key = ImGui::GetID(id);
    const auto earlier = typing.find(key);
    const bool mixed = context().mixed != 0;
    std::string buffer = earlier != typing.end() ? earlier->second.text : mixed ? "" : value;
    takeWantedFocus();
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint(id, std::string(Words(mixed ? mixedWord : placeholder).shown).c_str(), &buffer,
                             ImGuiInputTextFlags_AutoSelectAll);
    context().fonts.require(buffer);
    if (ImGui::IsItemActive()) {
        paintFocusRing();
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
                 const char* placeholder, int decimals, std::optional<std::size_t> part) {
    const bool changed = typedNumber(value, info, editor::unitSuffix(info.unit, context().lengths), width,
                                     placeholder, decimals, part);
    mapItem(concat("field/", info.key));
    tooltip(info.label, info.help);
    return changed;
}

bool numberField(double& value, const doc::FieldInfo& info, float width, int decimals,
                 std::optional<std::size_t> part) {
    std::optional<double> typed = value;
    const bool changed = numberField(typed, info, width, nullptr, decimals, part);
    value = typed.value_or(value);
    return changed;
}

bool compactNumberField(std::optional<double>& value, const doc::FieldInfo& info, float width,
                        const char* placeholder, std::optional<std::size_t> part) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(px(4), ImGui::GetStyle().FramePadding.y));
    const bool changed = typedNumber(value, info, "", width, placeholder, 2, part);
    ImGui::PopStyleVar();
    return changed;
}

bool vectorField(Vec3& value, const doc::FieldInfo& info, float width) {
    const std::array shown{isShown(value, info, 0), isShown(value, info, 1), isShown(value, info, 2)};
    const auto count = static_cast<float>(std::ranges::count(shown, true));
    const float each = std::floor((width - px(3) * (count - 1)) / count);
    const unsigned mixed = context().mixed;
    bool changed = false;
    bool first = true;
    for (int axis = 0; axis < 3; ++axis) {
        if (!shown[static_cast<std::size_t>(axis)]) continue;
        if (!std::exchange(first, false)) ImGui::SameLine(0, px(3));
        context().mixed = mixed >> axis & 1U;
        changed = componentField(value[axis], info, axis, each, count > 1) || changed;
    }
    context().mixed = mixed;
    return changed;
}

std::string measured(double value, doc::Unit unit, int decimals) {
    const int most = std::abs(value) < 100 ? decimals : std::abs(value) < 1000 ? 1 : 0;
    return editor::withUnit(value, unit, std::min(decimals, most), context().lengths);
}

Message labelWithUnit(const doc::FieldInfo& info) {
    if (info.unit == doc::Unit::None) return Message(info.label);
    return Message("{0} ({1})", Message(info.label),
                   trimmed(editor::unitSuffix(info.unit, context().lengths)));
}

bool checkbox(std::string_view id, bool& value) {
    if (context().mixed) value = false; // So that a click switches them all on.
    ImGui::PushItemFlag(ImGuiItemFlags_MixedValue, context().mixed != 0);
    const bool changed = ImGui::Checkbox(concat("##", id).c_str(), &value);
    ImGui::PopItemFlag();
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(tone::hover),
                                        px(4));
    return changed;
}

bool scrub(double& value, const doc::FieldInfo& info, int decimals) {
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        context().hint = "Drag sideways: change the value  ·  Shift: finer  ·  Esc: cancel";
    }
    auto& scrubbed = context().scrubbed;
    const float mouseX = ImGui::GetMousePos().x;
    if (ImGui::IsItemActivated()) scrubbed = {.from = value, .mouseX = mouseX};
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4))) return false;
    context().scrubbing = scrubbed.moved = true;
    const bool inPixels =
        context().lengths == editor::Lengths::Pixels &&
        editor::unitSuffix(info.unit, editor::Lengths::Pixels) != editor::unitSuffix(info.unit);
    const bool fine = context().input.modifiers.shift;
    const double rate =
        std::max(scrubRate(info, decimals, inPixels), std::abs(scrubbed.from) / (inPixels ? 3000 : 300));
    scrubbed.by +=
        (mouseX - std::exchange(scrubbed.mouseX, mouseX)) / context().scale * rate * (fine ? 0.1 : 1);
    const int places = inPixels ? 0 : decimals + (fine && decimals > 0 ? 1 : 0);
    const double lowest = info.range.lowest + (info.range.aboveLowest ? std::pow(10.0, -places) : 0);
    const double next = std::clamp(roundTo(scrubbed.from + scrubbed.by, places), lowest, info.range.highest);
    context().edited = Context::Edited{{1, roundTo(next - scrubbed.from, 9)}};
    return std::exchange(value, next) != next;
}

bool beginChooser(std::string_view id, Words shown, float width) {
    const std::string popup = concat("choose ", id);
    const float height = ImGui::GetFrameHeight();
    const bool clicked = ImGui::InvisibleButton(popup.c_str(), {width, height});
    mapItem(concat("choice/", id));
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 far = ImGui::GetItemRectMax();
    const double alpha = ImGui::GetStyle().Alpha;
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, far, packed((ImGui::IsItemHovered() ? tone::hover : tone::control).faded(alpha)), px(4));
    paintText({corner.x + px(6), corner.y + height / 2}, context().mixed ? Words(mixedWord) : shown,
              (context().mixed ? tone::quiet : tone::text).faded(alpha), width - px(24));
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
    // No row is the present one while they differ, so any choice is a change.
    const std::optional<std::size_t> before = context().mixed ? choices.size() : index;
    if (!beginChooser(id, index ? choices[*index].label : none, width)) return false;
    std::optional<std::size_t> chosen = before;
    {
        const MenuSpacing spacing;
        if (none && choiceRow(-1, nullptr, none, !before)) chosen.reset();
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (choiceRow(static_cast<int>(i), nullptr, choices[i].label, before == i)) chosen = i;
            if (!choices[i].help.empty()) tooltip(choices[i].label, choices[i].help);
        }
    }
    ImGui::EndPopup();
    if (chosen != before) index = chosen;
    return chosen != before;
}

} // namespace arcline::ui
