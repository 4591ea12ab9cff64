#pragma once

#include "document/model.hpp"

#include <optional>
#include <string>

namespace arcline::doc {

/// Why an edit would make a document that cannot be opened once saved: its size, its depth, a name given
/// twice, or text that is not UTF-8. Costs the size of the tracks that changed, unless they grew.
/// motion::build finds the faults of single tracks.
std::optional<std::string> findSavingFault(const Document& before, const Document& after);

} // namespace arcline::doc
