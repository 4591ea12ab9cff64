#pragma once

#include "export/files/export_files.hpp"

namespace arcline::cli {

/// What the command line allows a document's exports to do.
struct Consent {
    bool force = false;   ///< Anything.
    bool outside = false; ///< To write outside the document's folder.
};

/// Fails if the export needs a consent that was not given.
Expected<void> checkConsent(const exchange::PlannedExport& plan, const Consent& consent);

} // namespace arcline::cli
