#include "ui/widgets/form.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "ui/widgets/ease_field.hpp"

#include <imgui_internal.h>

namespace arcline::ui {

float labelWidth() {
    return px(134);
}

Row Row::of(const doc::FieldInfo& info, double* value, int decimals, bool inset) {
    return labelled(info.label, info.help, info, value, decimals, inset);
}

Row Row::labelled(Words label, Words help, const doc::FieldInfo& info, double* value, int decimals,
                  bool inset) {
    const float taken = inset ? ImGui::GetFrameHeight() : 0;
    if (inset) ImGui::SameLine(0, 0);
    const ImVec2 size(labelWidth() - taken, ImGui::GetFrameHeight());
    ImGui::InvisibleButton(concat("label", info.key).c_str(), size);
    mapItem(concat("label/", info.key));
    paintText(plus(ImGui::GetItemRectMin(), {0, size.y / 2}), label, tone::label, size.x - px(2));
    tooltip(label, help);
    const bool scrubbed = value && scrub(*value, info, decimals);
    ImGui::SameLine(0, 0);
    return {std::max(ImGui::GetContentRegionAvail().x, px(90)), scrubbed};
}

void readoutRow(Words label, Words value, Words help, Rgba color) {
    const ImVec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetFontSize() + px(2));
    ImGui::Dummy(size);
    const ImVec2 left = plus(ImGui::GetItemRectMin(), {0, size.y / 2});
    paintText(left, label, tone::quiet);
    paintText(plus(left, {labelWidth() + px(6), 0}), value, color, size.x - labelWidth() - px(6));
    tooltip(sizeOf(value).x > size.x - labelWidth() - px(6) ? value : label, help);
}

bool section(const std::string& title, bool openAtFirst, Words note) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(title.c_str());
    const ImVec2 size(ImGui::GetContentRegionAvail().x, px(26));
    const ImVec2 corner = plus(ImGui::GetCursorScreenPos(), px(0, 2));
    ImGui::PushItemFlag(ImGuiItemFlags_Disabled, false); // What is locked can still be looked through.
    if (ImGui::InvisibleButton(title.c_str(), size)) storage.SetBool(id, !storage.GetBool(id, openAtFirst));
    ImGui::PopItemFlag();
    mapItem("section/" + title);
    const bool open = storage.GetBool(id, openAtFirst);
    const float middle = corner.y + px(12);
    ImGui::GetWindowDrawList()->AddRectFilled(plus(corner, px(-4, 0)), plus(corner, {size.x + px(4), px(24)}),
                                              packed(ImGui::IsItemHovered() ? tone::control : tone::raised),
                                              px(4));
    paintText({corner.x + px(open ? 3 : 5), middle}, open ? icon::down : icon::right, tone::quiet);
    paintText({corner.x + size.x - px(4) - sizeOf(note).x, middle}, note, tone::quiet);
    compat::pushFont(context().fonts.bold());
    paintText({corner.x + px(18), middle}, title, tone::text);
    if (context().language.translating()) // As in a heading, since that font has no bold.
        paintText({corner.x + px(18) + 1, middle}, title, tone::text);
    ImGui::PopFont();
    return open;
}

void notice(Words words, Rgba color) {
    text(color == tone::problem ? icon::error : icon::warning, color);
    ImGui::SameLine();
    wrapped(words, color);
}

bool valueRow(bool& value, const doc::FieldInfo& info) {
    Row::of(info);
    const bool changed = checkbox(info.key, value);
    mapItem(concat("field/", info.key));
    tooltip(info.label, info.help);
    return changed;
}

bool valueRow(int& value, const doc::FieldInfo& info) {
    double number = value;
    const Row row = Row::of(info, &number, 0);
    const bool changed = numberField(number, info, row.width, 0) || row.scrubbed;
    value = static_cast<int>(std::lround(number));
    return changed;
}

bool valueRow(std::uint64_t& seed, const doc::FieldInfo& info) {
    auto typed = static_cast<double>(seed);
    const bool changed = numberField(typed, {info.key, info.label, info.help, info.unit, doc::notNegative},
                                     Row::of(info).width - ImGui::GetFrameHeight(), 0);
    ImGui::SameLine(0, 0);
    const bool next = iconButton(icon::shuffle, "Another seed");
    seed = changed ? static_cast<std::uint64_t>(typed) : seed + (next ? 1 : 0);
    return changed || next;
}

bool valueRow(double& value, const doc::FieldInfo& info) {
    const Row row = Row::of(info, &value);
    return numberField(value, info, row.width) || row.scrubbed;
}

bool valueRow(std::optional<double>& value, const doc::FieldInfo& info, const char* none) {
    const Row row = Row::of(info, value ? &*value : nullptr);
    return numberField(value, info, row.width, none) || row.scrubbed;
}

bool valueRow(Vec3& value, const doc::FieldInfo& info) {
    return vectorField(value, info, Row::labelled(labelWithUnit(info), info.help, info).width);
}

bool valueRow(doc::Size& value, const doc::FieldInfo& info) {
    const Row row = Row::of(info, value.uniform ? &value.value.x : nullptr);
    const float width = row.width - ImGui::GetFrameHeight();
    bool changed =
        (value.uniform ? numberField(value.value.x, info, width) : vectorField(value.value, info, width)) ||
        row.scrubbed;
    ImGui::SameLine(0, 0);
    ImGui::PushID(std::string(info.key).c_str());
    if (iconButton(value.uniform ? icon::link : icon::unlink,
                   value.uniform ? "Set each axis" : "One number for all axes")) {
        value.uniform = !value.uniform;
        if (context().plane)
            value.value[editor::thirdAxis(*context().plane)] = info.unit == doc::Unit::None ? 1 : 0;
        changed = true;
    }
    ImGui::PopID();
    if (value.uniform) value.value = Vec3(value.value.x);
    return changed;
}

bool valueRow(std::optional<doc::Ease>& value, const doc::FieldInfo& info, const char* none) {
    return easeField(value, info.label, Row::of(info).width, none);
}

bool valueRow(doc::Ease& value, const doc::FieldInfo& info) {
    std::optional<doc::Ease> chosen = value;
    const bool changed = valueRow(chosen, info, nullptr);
    value = chosen.value_or(value);
    return changed;
}

bool valueRow(Json& value, const doc::FieldInfo& info) {
    std::string typed = printJsonLine(value);
    const bool changed = textField(concat("##", info.key).c_str(), typed, Row::of(info).width, "any JSON");
    mapItem(concat("field/", info.key));
    if (!changed) return false;
    // What is not JSON is kept as text, so that nothing typed is lost.
    Expected<Json> parsed = parseJson(typed);
    if (!parsed && trimmed(typed).find_first_of("{[") == 0)
        context().complaint =
            Message("kept as plain text, since it is not JSON: {0}", parsed.error().message);
    value = trimmed(typed).empty() ? Json() : parsed ? std::move(*parsed) : Json::of(typed);
    return true;
}

void Form::change(const Message& what, const editor::Edit& edit) {
    if (const editor::Edit formulaEdit = std::exchange(context().formulaEdit, nullptr)) {
        session_.apply(what, [&](doc::Document& document) {
            edit(document);
            formulaEdit(document);
        });
        return;
    }
    if (context().scrubbing && !drag_) drag_.emplace(session_, what);
    if (drag_)
        drag_->update(edit);
    else
        session_.apply(what, edit);
}

void Form::endFrame() {
    if (!drag_ || context().input.buttons[0]) return;
    drag_->commit();
    drag_.reset();
}

bool Form::cancel() {
    const bool dragging = drag_.has_value();
    drag_.reset();
    return dragging;
}

} // namespace arcline::ui
