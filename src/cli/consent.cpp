#include "cli/consent.hpp"

#include "base/safe_write.hpp"
#include "base/text.hpp"

namespace arcline::cli {

Expected<void> checkConsent(const exchange::PlannedExport& plan, const Consent& consent) {
    if (consent.force || !plan.changes) return {};
    if (plan.destroys)
        return Failure{Message("{0}: this file is not an Arcline export, or has been edited since. Choose "
                               "another name, or replace it with --force.",
                               utf8(plan.file))};
    if (!plan.outside || consent.outside) return {};
    return Failure{Message("{0}: this is outside the document's folder, in {1}. If you trust the document, "
                           "give --allow-outside or --force.",
                           utf8(plan.file), utf8(destinationOf(plan.file).parent_path()))};
}

} // namespace arcline::cli
