#include "ui/widgets/formula_field.hpp"

#include "base/text.hpp"
#include "document/formulas/driven.hpp"
#include "document/formulas/formula.hpp"
#include "document/formulas/parameter_values.hpp"
#include "editor/edits/across_variants.hpp"
#include "editor/edits/parameters.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

FormulaSite::FormulaSite(const doc::Extras* extras, Key key, Reach reach, std::string_view hint)
    : extras_(extras), key_(key), reach_(std::move(reach)), hint_(hint.empty() ? key.name : hint) {
    if (extras && !context().formulaSite) context().formulaSite = this;
}

FormulaSite::~FormulaSite() {
    if (context().formulaSite == this) context().formulaSite = nullptr;
}

FormulaField::FormulaField(const doc::FieldInfo& info, std::optional<std::size_t> part, bool whole)
    : site_(context().formulaSite), info_(info), part_(part), whole_(whole) {
    if (!site_) return;
    address_ = doc::addressOf(site_->key_.name, part_, site_->key_.index, site_->key_.length);
    if (const doc::Extra* found = doc::findFormula(*site_->extras_, address_); found && context().mixed == 0)
        formula_ = found->member.text;
}

void FormulaField::tie(std::string formula, double result) const {
    context().formulaEdit = [reach = site_->reach_, address = address_, formula = std::move(formula),
                             result](doc::Document& document) {
        reach(document, [&](doc::Extras& extras) { doc::setFormula(extras, address, formula, result); });
    };
}

void FormulaField::makeParameter(double value) const {
    const std::string wanted = concat(site_->hint_, part_ ? std::string_view("XYZW").substr(*part_, 1) : "");
    context().formulaEdit = [reach = site_->reach_, address = address_, wanted, value,
                             before = context().scene, earlier = formula_,
                             valueIn = site_->valueIn](doc::Document& document) {
        const std::string name = editor::addParameter(document, wanted, value);
        // Either way, each variant keeps the number that it had.
        if (!earlier.empty())
            document.parameters.back().value = Json::of(earlier);
        else if (valueIn)
            editor::matchVariants(document, *before, name, valueIn);
        const std::string formula = concat("=", name);
        reach(document, [&](doc::Extras& extras) { doc::setFormula(extras, address, formula, value); });
    };
    context().madeParameter = true;
}

void FormulaField::release() const {
    if (site_) tie({}, 0);
}

std::optional<double> FormulaField::take(std::string_view typed) const {
    if (!site_) {
        context().complaint =
            "this field takes a number. Formulas are for the numbers of tracks and obstacles";
        return std::nullopt;
    }
    const std::string formula = editor::withDecimalPoints(typed);
    const Expected<double> result =
        doc::resultOf(formula, *doc::valuesOf(context().scene->document), info_.range, whole_);
    if (!result) {
        context().complaint = result.error().message;
        return std::nullopt;
    }
    tie(formula, *result);
    return *result;
}

std::optional<double> FormulaField::menuRows(std::optional<double> value) const {
    const MenuSpacing spacing;
    std::optional<double> chosen;
    if (value && choiceRow(-1, icon::plus, "Make Parameter", false)) {
        makeParameter(*value);
        chosen = value;
    }
    mapItem("formula/make");
    if (value && !formula_.empty() && choiceRow(-2, icon::unlink, "Remove Formula", false)) {
        release();
        chosen = value;
    }
    const std::vector<doc::Parameter>& parameters = context().scene->document.parameters;
    if (parameters.empty()) return chosen;
    ImGui::Separator();
    text("Tie to", tone::quiet);
    visibleRows(parameters.size(), listPitch(), [&](std::size_t row) {
        const std::string formula = concat("=", parameters[row].name);
        if (listRow(static_cast<int>(row), icon::link, parameters[row].name, formula == formula_))
            chosen = take(formula);
        mapItem("formula/" + formula);
    });
    return chosen;
}

std::optional<double> FormulaField::menu(const ImVec2& corner, const ImVec2& far,
                                         std::optional<double> value) const {
    if (!site_) return std::nullopt;
    const std::string id = concat("formulaMenu", info_.key);
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && ImGui::IsWindowHovered() &&
        ImGui::IsMouseHoveringRect(corner, far))
        ImGui::OpenPopup(id.c_str());
    if (!ImGui::IsPopupOpen(id.c_str())) return std::nullopt;
    ImGui::SetNextWindowSizeConstraints(px(190, 0), px(320, 400));
    if (!ImGui::BeginPopup(id.c_str())) return std::nullopt;
    const std::optional<double> chosen = menuRows(value);
    ImGui::EndPopup();
    return chosen;
}

} // namespace arcline::ui
