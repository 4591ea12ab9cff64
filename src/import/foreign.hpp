// Formats that are known and cannot be read. Their numbers would pass for points, so they are refused by
// name.
#pragma once

#include "import/job.hpp"

#include <string_view>

namespace arcline::importer {

/// By its first bytes. `expected` is what its name or the user says that it is.
void refuseBinary(std::string_view bytes, std::optional<Format> expected);
/// By its text, or else by its name's extension.
void refuseForeignText(std::string_view text, std::string_view name);
/// By the keys of an object.
void refuseForeignJson(const Json& object);
/// The marks that version control leaves in a file that two people have changed.
void refuseConflict(const Job& job);

} // namespace arcline::importer
