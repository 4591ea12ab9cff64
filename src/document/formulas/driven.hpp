// The numbers of a document that formulas drive, and keeping them true as parameters and tracks change.
#pragma once

#include "base/expected.hpp"
#include "document/fields/field.hpp"
#include "document/model/model.hpp"

#include <functional>

namespace arcline::doc {

/// Under the document's `tuning`.
Expected<NamedValues> valuesOf(const Document& document);

using FormulaLook = std::function<void(const Extra& formula)>;
void forEachFormula(const Track& track, const FormulaLook& look);
void forEachFormula(const Obstacle& obstacle, const FormulaLook& look);

/// Lets `rewrite` change the text of each formula in the document, its parameters' too. Empty text
/// leaves a plain number.
void rewriteFormulas(Document& document, const std::function<std::string(const std::string&)>& rewrite);

/// Whether nothing differs that formulas are worked out from.
bool haveSameValues(const Document& a, const Document& b);

/// What an edit did to driven numbers. Each names one of them, and is empty if there was none.
struct Overruled {
    Message held;    ///< It was moved, and has been put back.
    Message dropped; ///< It is gone, and its formula with it.
};

/// Gives every driven number its formula's result. `before`, of which that is true already, only saves work.
/// After a failure the document is not to be used.
Expected<Overruled> applyFormulas(Document& document, const Document* before = nullptr);

/// The same document under other values.
Expected<Document> tuned(const Document& document, Tuning tuning);

/// For an edit that reworks a track, such as a split: the numbers that it changed lose their formulas.
void releaseChangedNumbers(Track& track);

} // namespace arcline::doc
