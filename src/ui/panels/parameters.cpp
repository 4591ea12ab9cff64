// The parameters as sliders, with what each drives, under the document's variants.
#include "editor/edits/parameters.hpp"

#include "base/text.hpp"
#include "document/formulas/driven.hpp"
#include "document/formulas/formula.hpp"
#include "document/formulas/parameter_values.hpp"
#include "editor/session/pins.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

using ParameterFields = doc::Fields<doc::Parameter>;
constexpr const char* ownValues = "Default";

// Chooses among the document's own values, which is the empty name, and its variants.
bool variantRows(const doc::Document& document, std::optional<std::string>& chosen, const char* none) {
    const MenuSpacing spacing;
    const std::optional<std::string> before = chosen;
    if (none && choiceRow(-2, nullptr, none, !chosen)) chosen.reset();
    if (none) mapItem("variant/");
    if (choiceRow(-1, nullptr, ownValues, before == "")) chosen = "";
    int row = 0;
    for (const doc::Variant& variant : document.variants) {
        if (listRow(row++, nullptr, variant.name, before == variant.name)) chosen = variant.name;
        mapItem("variant/" + variant.name);
    }
    return chosen != before;
}

bool applyIfAllowed(editor::Session& session, const Expected<void>& allowed, const Message& label,
                    const editor::Edit& edit) {
    if (!allowed) context().complaint = allowed.error().message;
    return allowed && session.apply(label, edit);
}

void shownVariantTools(editor::Session& session) {
    ImGui::SameLine();
    std::string name = session.document().tuning.variant;
    if (textField("##variant name", name, px(120)))
        applyIfAllowed(session, editor::checkVariantName(session.document(), name), "Rename variant",
                       [&](doc::Document& document) { editor::renameVariant(document, name); });
    mapItem("field/variant name");
    tooltip("Name", doc::Fields<doc::Variant>::name.info.help);
    ImGui::SameLine(0, 0);
    if (iconButton(icon::trash, "Delete Variant"))
        applyIfAllowed(session, editor::checkVariantIsUnused(session.document()), "Delete Variant",
                       editor::removeVariant);
}

void variantBar(editor::Editor& editor) {
    editor::Session& session = editor.session;
    actionButton(editor, "parameter.add");
    if (session.document().parameters.empty() && session.document().variants.empty()) return;
    ImGui::SameLine(0, px(2));
    actionButton(editor, "parameter.addVariant");
    if (session.document().variants.empty()) return;
    const auto label = [](Words words) {
        ImGui::SameLine(0, px(18));
        ImGui::AlignTextToFramePadding();
        text(words, tone::label);
    };
    label("Variant");
    ImGui::SameLine();
    drawVariantChooser(editor, "variant");
    if (editor::shownVariant(session.document())) shownVariantTools(session);
    label("Ghost");
    ImGui::SameLine();
    std::optional<std::string> ghost = editor.pins->ghostVariant();
    if (variantChooser("ghost", session.document(), ghost, px(120), "None")) editor.pins->showGhostsOf(ghost);
    tooltip("Ghost", "Draws another variant in dashes, wherever it differs.");
}

// Without limits, from 0 to a round number at least twice as far as the value.
std::pair<double, double> sliderSpan(const doc::Parameter& parameter, double value) {
    const double size = value == 0 ? 0.5 : std::abs(value);
    const double unit = std::pow(10.0, std::floor(std::log10(size)));
    const double reach = std::ceil(2 * size / unit) * unit;
    const double lowest = parameter.min.value_or(value > 0 ? 0 : -reach);
    return {lowest, parameter.max.value_or(value < 0 ? 0 : reach)};
}

class ParameterRow {
public:
    ParameterRow(editor::Editor& editor, Form& form, const doc::Document& document, std::size_t index,
                 double value)
        : editor_(editor), form_(form), document_(document), parameter_(document.parameters[index]),
          index_(index), value_(value), variant_(editor::shownVariant(document)) {}

    void draw(const editor::ParameterUse& use) const {
        const float room = ImGui::GetContentRegionAvail().x;
        nameField();
        ImGui::SameLine();
        slider(std::clamp(room - px(680), px(80), px(360)));
        ImGui::SameLine();
        valueField();
        ImGui::SameLine(0, 0);
        revertButton();
        for (const auto& limit : {ParameterFields::min, ParameterFields::max}) {
            ImGui::SameLine();
            limitField(limit);
        }
        ImGui::SameLine();
        if (iconButton(icon::trash, "Delete Parameter", "What it drives keeps its value."))
            editor_.session.apply("Delete Parameter", [&](doc::Document& document) {
                editor::removeParameter(document, parameter_.name);
            });
        ImGui::SameLine();
        drives(use);
    }

private:
    bool isOverridden() const { return variant_ && variant_->set[parameter_.name].present(); }
    bool isComputed() const { return doc::isFormula(parameter_.value) && !isOverridden(); }

    void set(const Json& value) const {
        form_.change(Message("Set {0}", parameter_.name), [&](doc::Document& document) {
            editor::setParameterValue(document, parameter_.name, value);
        });
    }

    void nameField() const {
        std::string name = parameter_.name;
        if (textField("##name", name, px(130))) {
            name = trimmed(name);
            applyIfAllowed(
                editor_.session, editor::checkParameterName(document_, name), "Rename parameter",
                [&](doc::Document& document) { editor::renameParameter(document, parameter_.name, name); });
        }
        mapItem("parameter/" + parameter_.name);
        tooltip(ParameterFields::name.info.label, ParameterFields::name.info.help);
    }

    void slider(float width) const {
        auto& span = stateWhileShown<std::pair<double, double>>("span");
        // The knob stays where it was let go.
        if (!editor_.session.busy() &&
            (parameter_.min || parameter_.max || value_ <= span.first || value_ >= span.second))
            span = sliderSpan(parameter_, value_);
        const auto [lowest, highest] = span;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::InvisibleButton("slider", {width, ImGui::GetFrameHeight()});
        mapItem("slider/" + parameter_.name);
        const bool fixed = (isComputed() && !variant_) || highest <= lowest;
        const float middle = corner.y + ImGui::GetFrameHeight() / 2;
        const float left = corner.x + px(6);
        const float length = width - px(12);
        const float knob =
            left +
            length * static_cast<float>(
                         highest > lowest ? std::clamp((value_ - lowest) / (highest - lowest), 0.0, 1.0) : 0);
        const ImU32 color = packed(fixed ? tone::quiet : tone::accent);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddLine({left, middle}, {left + length, middle}, packed(tone::hover), px(3));
        list.AddLine({left, middle}, {knob, middle}, color, px(3));
        list.AddCircleFilled({knob, middle}, px(fixed ? 3 : 6), color);
        if (ImGui::IsItemHovered())
            context().hint =
                fixed ? "Its formula gives its value" : "Drag sideways: change the value  ·  Esc: cancel";
        if (fixed || !ImGui::IsItemActive()) return;
        const double share = std::clamp((ImGui::GetMousePos().x - left) / length, 0.0F, 1.0F);
        const int places = std::max(0, 2 - static_cast<int>(std::floor(std::log10(highest - lowest))));
        const double next = std::clamp(roundTo(lowest + share * (highest - lowest), places), lowest, highest);
        context().scrubbing = true;
        if (next != value_) set(Json::of(next));
    }

    void valueField() const {
        std::string typed = isComputed() ? parameter_.value.text : concat(value_);
        ImGui::PushStyleColor(ImGuiCol_Text, packed(isComputed()                  ? tone::accent
                                                    : variant_ && !isOverridden() ? tone::quiet
                                                                                  : tone::text));
        const bool changed = textField("##value", typed, px(120));
        ImGui::PopStyleColor();
        mapItem("value/" + parameter_.name);
        tooltip(Message("{0}: {1}", parameter_.name, value_), ParameterFields::value.info.help);
        if (!changed) return;
        if (doc::isFormula(trimmed(typed)) && variant_) {
            context().complaint = "a variant gives a parameter a number. Show Default to change its formula";
        } else if (doc::isFormula(trimmed(typed))) {
            set(Json::of(editor::withDecimalPoints(trimmed(typed))));
        } else if (const auto adjustment = editor::evaluateTyped(typed, {})) {
            set(Json::of(adjustment->of(value_)));
        } else {
            context().complaint = adjustment.error().message;
        }
    }

    void revertButton() const {
        if (!isOverridden())
            ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        else if (iconButton(icon::undo, "Use the default value", {}, false, tone::accent))
            set({});
    }

    void limitField(const doc::Field<doc::Parameter, std::optional<double>>& limit) const {
        std::optional<double> value = parameter_.*limit.member;
        if (!numberField(value, limit.info, px(72), std::string(limit.info.label).c_str())) return;
        form_.change(Message(limit.info.label),
                     [&](doc::Document& document) { document.parameters[index_].*limit.member = value; });
    }

    void drives(const editor::ParameterUse& use) const {
        constexpr std::size_t mostNamed = 4;
        const std::span<const std::string> first =
            std::span(use.names).first(std::min(use.names.size(), mostNamed));
        const Message words = use.names.empty() ? Message("drives nothing yet")
                              : use.names.size() > mostNamed
                                  ? Message("drives {0}, among them {1}", use.names.size(), allOf(first))
                                  : Message("drives {0}", allOf(first));
        const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight());
        if (ImGui::InvisibleButton("drives", size) && !use.items.empty()) editor_.session.select({use.items});
        mapItem("drives/" + parameter_.name);
        const bool hovered = ImGui::IsItemHovered() && !use.items.empty();
        if (hovered) context().hint = "Click: select what it drives";
        paintText(plus(ImGui::GetItemRectMin(), {0, size.y / 2}), words, hovered ? tone::text : tone::quiet,
                  size.x);
    }

    editor::Editor& editor_;
    Form& form_;
    const doc::Document& document_;
    const doc::Parameter& parameter_;
    std::size_t index_;
    double value_;
    const doc::Variant* variant_;
};

void parameterRows(editor::Editor& editor, Form& form) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const doc::Document& document = scene->document;
    if (document.parameters.empty()) {
        emptyPanel("No parameters yet", "Right-click a number in the inspector to make it one. Then type = "
                                        "and its name in other fields.");
        return;
    }
    const auto& values = remembered("values", scene, [&] { return *doc::valuesOf(document); });
    auto& uses = remembered("uses", scene, [&] { return editor::usesOfParameters(document); });
    visibleRows(document.parameters.size(), ImGui::GetFrameHeightWithSpacing(), [&](std::size_t row) {
        const std::string& name = document.parameters[row].name;
        ImGui::PushID(static_cast<int>(row));
        ParameterRow(editor, form, document, row, values.at(name)).draw(uses[name]);
        ImGui::PopID();
    });
}

} // namespace

bool variantChooser(std::string_view id, const doc::Document& document, std::optional<std::string>& chosen,
                    float width, const char* none) {
    if (!beginChooser(id,
                      !chosen           ? Words(none)
                      : chosen->empty() ? Words(ownValues)
                                        : verbatim(*chosen),
                      width))
        return false;
    const bool changed = variantRows(document, chosen, none);
    ImGui::EndPopup();
    return changed;
}

void drawVariantChooser(editor::Editor& editor, std::string_view id) {
    std::optional<std::string> shown = editor.session.document().tuning.variant;
    if (variantChooser(id, editor.session.document(), shown, px(120)))
        editor.session.showVariant(shown.value_or(""));
    tooltip("Variant", "Which values of the parameters are shown and tuned.");
}

void drawParameters(editor::Editor& editor, Form& form) {
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(tone::raised));
    variantBar(editor);
    parameterRows(editor, form);
    ImGui::PopStyleColor();
}

} // namespace arcline::ui
