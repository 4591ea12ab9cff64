// What a number field does about formulas: it shows one, takes one that is typed, and has a menu for them.
#pragma once

#include "document/fields/field.hpp"
#include "ui/context.hpp"

#include <functional>

namespace arcline::ui {

/// Says which number of the document the fields drawn while it lives stand for. The outermost counts.
class FormulaSite {
public:
    using Edit = std::function<void(doc::Extras&)>;
    /// Gives an edit the extras of each owner behind the fields.
    using Reach = std::function<void(doc::Document&, const Edit&)>;
    /// As doc::addressOf takes them.
    struct Key {
        std::string_view name;
        std::size_t index = 0;
        std::size_t length = 0;
    };

    /// With null `extras` it does nothing. `hint` names a parameter that is made here, if not the key.
    FormulaSite(const doc::Extras* extras, Key key, Reach reach, std::string_view hint = {});
    FormulaSite(const FormulaSite&) = delete;
    FormulaSite& operator=(const FormulaSite&) = delete;
    ~FormulaSite();

    /// For a number that follows from others, and so may differ in each variant.
    std::function<std::optional<double>(const editor::SolvedScene&)> valueIn;

private:
    friend class FormulaField;
    const doc::Extras* extras_;
    Key key_;
    Reach reach_;
    std::string_view hint_;
};

/// Lives while one number field is drawn. A change of formula waits in the context for `Form::change`.
class FormulaField {
public:
    FormulaField(const doc::FieldInfo& info, std::optional<std::size_t> part, bool whole);

    /// Empty if the number has none.
    const std::string& formula() const { return formula_; }
    /// Gives the result, or complains.
    std::optional<double> take(std::string_view typed) const;
    /// A plain number has been typed.
    void release() const;
    /// The right-click menu of the field between these corners. Gives the value if it changed the formula.
    std::optional<double> menu(const ImVec2& corner, const ImVec2& far, std::optional<double> value) const;

private:
    std::optional<double> menuRows(std::optional<double> value) const;
    void tie(std::string formula, double result) const;
    void makeParameter(double value) const;

    const FormulaSite* site_;
    const doc::FieldInfo& info_;
    std::optional<std::size_t> part_;
    bool whole_;
    std::string address_;
    std::string formula_;
};

} // namespace arcline::ui
