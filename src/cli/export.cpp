#include "base/text.hpp"
#include "checks/checks.hpp"
#include "cli/commands.hpp"

namespace arcline::cli {
namespace {

using exchange::PlannedExport;

bool mayWrite(std::span<const PlannedExport> plans, const Consent& consent, Console& console) {
    bool allowed = true;
    for (const PlannedExport& plan : plans) {
        if (const auto given = checkConsent(plan, consent); !given) {
            console.fail(given.error().message.english());
            allowed = false;
        }
    }
    return allowed;
}

Exit writePlanned(const PlannedExport& plan, Console& console) {
    for (const Message& warning : plan.warnings)
        console.warn(warning.english());
    const Expected<void> written = exchange::carryOut(plan);
    return written ? Exit::Success : console.fail(written.error().message.english());
}

Exit runSaved(const motion::SolvedScene& scene, const ExportRequest& request, Console& console) {
    const auto plans = exchange::planExports(scene, pathFromUtf8(request.file), nullptr, request.what.tuning);
    if (!plans) return console.fail(plans.error().message.english());
    if (plans->empty())
        return console.fail(
            concat(request.file, ": the document has no \"exports\". Give --to FORMAT and -o OUT."),
            Exit::BadUsage);
    if (!mayWrite(*plans, request.consent, console)) return Exit::Failure;
    Exit result = Exit::Success;
    for (const PlannedExport& plan : *plans) {
        if (writePlanned(plan, console) == Exit::Success)
            console.print(concat(plan.changes ? "wrote " : "unchanged ", utf8(plan.file), "\n"));
        else
            result = Exit::Failure;
    }
    return result;
}

Exit printExport(const motion::SolvedScene& scene, const ExportRequest& request, Console& console) {
    const Expected<exchange::Exported> exported = exchange::exportScene(scene, request.what);
    if (!exported) return console.fail(concat(request.file, ": ", exported.error().message));
    for (const Message& warning : exported->warnings)
        console.warn(concat(request.file, ": ", warning));
    console.print(exported->bytes);
    return Exit::Success;
}

} // namespace

Exit perform(const ExportRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, request.what.tuning, console);
    if (!scene) return Exit::Failure;
    for (const auto& motion : scene->motions) {
        if (!request.what.asksFor(*motion->track)) continue;
        if (const auto finding = checks::checkGravity(*motion))
            console.warn(concat(request.file, ": ", finding->message));
    }
    if (request.output.empty()) return runSaved(*scene, request, console);
    if (request.output == standardOutput) return printExport(*scene, request, console);
    const PlannedExport plan =
        exchange::planExport(*scene, pathFromUtf8(request.file), request.what, pathFromUtf8(request.output));
    return mayWrite({&plan, 1}, request.consent, console) ? writePlanned(plan, console) : Exit::Failure;
}

} // namespace arcline::cli
