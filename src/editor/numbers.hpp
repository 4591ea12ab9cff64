// Numbers as designers read and type them.
#pragma once

#include "document/fields/field.hpp"

#include <optional>
#include <string>

namespace arcline::editor {

/// What a document's lengths are called: see `lengthsOf`.
enum class Lengths { Metres, Pixels };

/// " m", " m/s", with its space; "°" without.
std::string_view unitSuffix(doc::Unit unit, Lengths lengths = Lengths::Metres);
/// With exactly this many decimals, so that a changing readout holds still.
std::string fixedNumber(double value, int decimals);
/// "9.81 m/s²".
std::string withUnit(double value, doc::Unit unit, int decimals = 2, Lengths lengths = Lengths::Metres);

/// The decimals that tell apart values this far from each other. Drags round to them, so files stay readable.
int decimalsFor(double step);
/// The smallest 1, 2 or 5 times a power of ten that is not below `least`.
double roundStep(double least);

} // namespace arcline::editor
