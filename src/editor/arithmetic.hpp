// What a number field takes: sums such as "(3 + 1,5) * 2", units such as "90f" or "25 cm", and changes such
// as "+= 2".
#pragma once

#include "editor/numbers.hpp"

#include "base/expected.hpp"

namespace arcline::editor {

/// A new value in terms of the old, so that it can be given to several that differ.
struct Adjustment {
    double factor = 0; ///< 0 sets the value outright.
    double shift = 0;

    /// Without the last digits' noise, so that 0.1 + 0.2 is saved as 0.3.
    double of(double value) const;
};

/// What a field measures.
struct Measure {
    doc::Unit unit = doc::Unit::None;
    double fps = 60;
    Lengths lengths = Lengths::Metres;
};

/// With a point for each decimal comma or ideographic full stop.
std::string withDecimalPoints(std::string_view typed);

/// The error quotes the text and says what is wrong with it.
Expected<Adjustment> evaluateTyped(std::string_view text, const Measure& measure);

} // namespace arcline::editor
