// Edits to a document's parameters and variants. Formulas, variants and exports follow each of them.
#pragma once

#include "base/expected.hpp"
#include "document/model/model.hpp"

namespace arcline::editor {

/// Gives the name that it got: `wanted` as a formula can spell it, and numbered if that is taken.
std::string addParameter(doc::Document& document, std::string_view wanted, double value);
Expected<void> checkParameterName(const doc::Document& document, std::string_view name);
void renameParameter(doc::Document& document, const std::string& from, const std::string& to);
/// Formulas take its own value in its place, so nothing moves.
void removeParameter(doc::Document& document, const std::string& name);
/// Those that `source`'s formulas need and `target` lacks.
void bringParameters(doc::Document& target, const doc::Document& source);

/// The variant that the document's numbers are of, or null.
const doc::Variant* shownVariant(const doc::Document& document);
/// In the variant that is shown, which takes only numbers, and for which an absent value means the
/// parameter's own; else the parameter's own.
void setParameterValue(doc::Document& document, const std::string& name, Json value);

/// A copy of the one that is shown, which it replaces in the view.
void addVariant(doc::Document& document);
/// These are for the one that is shown.
Expected<void> checkVariantName(const doc::Document& document, std::string_view name);
void renameVariant(doc::Document& document, const std::string& name);
Expected<void> checkVariantIsUnused(const doc::Document& document);
void removeVariant(doc::Document& document);

struct ParameterUse {
    std::vector<doc::Id> items;     ///< The tracks and obstacles whose formulas name it.
    std::vector<std::string> names; ///< Theirs, and those of the parameters that do.
};
std::map<std::string, ParameterUse, std::less<>> usesOfParameters(const doc::Document& document);

} // namespace arcline::editor
