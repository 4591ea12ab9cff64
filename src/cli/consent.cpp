#include "cli/consent.hpp"

#include "base/safe_write.hpp"
#include "base/text.hpp"

namespace arcline::cli {

std::optional<Error> findRefusal(const exchange::PlannedExport& plan, const Consent& consent) {
    if (consent.force || !plan.changes) return std::nullopt;
    if (plan.destroys)
        return Error{concat(utf8(plan.file),
                            ": this file is not an Arcline export, or has been edited since. "
                            "Choose another name, or replace it with --force.")};
    if (!plan.outside || consent.outside) return std::nullopt;
    return Error{concat(utf8(plan.file), ": this is outside the document's folder, in ",
                        utf8(destinationOf(plan.file).parent_path()),
                        ". If you trust the document, give --allow-outside or --force.")};
}

} // namespace arcline::cli
