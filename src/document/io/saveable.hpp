#pragma once

#include "document/model/model.hpp"

#include "base/expected.hpp"

#include <optional>
#include <string>

namespace arcline::doc {

/// Fails if an edit would make a document that cannot be opened once saved: its size, its depth, a name given
/// twice, or text that is not UTF-8. Costs the size of the tracks that changed, unless they grew.
/// motion::build finds the faults of single tracks.
Expected<void> checkSaveable(const Document& before, const Document& after);

/// Fails if a document's text is not to be written to a file. One that was read without spaces can outgrow
/// the limit with no edit at all.
Expected<void> checkOpenable(std::string_view text, std::string_view file);

} // namespace arcline::doc
