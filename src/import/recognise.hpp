#pragma once

#include "import/job.hpp"

namespace arcline::importer {

/// The format of the job's text. The content counts for more than the name, which is often missing or just
/// ".txt" or ".json".
Format recogniseFormat(Job& job);
/// The program whose JSON has this object at its top, if it is one that has a reader of its own.
std::optional<Format> programOf(const Json& object);

} // namespace arcline::importer
