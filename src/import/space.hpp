#pragma once

#include "import/job.hpp"

namespace arcline::importer {

/// Turns the job's tracks from the file's axes and unit into the document's, and gives that document, still
/// without them.
doc::Document settleSpace(Job& job);

} // namespace arcline::importer
