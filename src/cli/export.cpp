#include "checks/checks.hpp"
#include "cli/commands.hpp"
#include "document/text.hpp"
#include "exchange/saved_exports.hpp"

#include <algorithm>

namespace arcline::cli {
namespace {

Exit report(const exchange::ExportOutcome& outcome, Console& console) {
    for (const std::string& warning : outcome.warnings)
        console.warn(warning);
    return outcome.error ? console.fail(outcome.error->message) : Exit::Success;
}

Exit runSaved(const motion::SolvedScene& scene, const std::string& file, Console& console) {
    const auto outcomes = exchange::runExports(scene, pathFromUtf8(file), exchange::Outside::Write);
    if (!outcomes) return console.fail(outcomes.error().message);
    if (outcomes->empty())
        return console.fail(concat(file, ": the document has no \"exports\". Give --to FORMAT and -o OUT."),
                            Exit::BadUsage);
    Exit result = Exit::Success;
    for (const exchange::ExportOutcome& outcome : *outcomes) {
        if (report(outcome, console) == Exit::Success)
            console.print(concat(outcome.changed ? "wrote " : "unchanged ", utf8(outcome.file), "\n"));
        else
            result = Exit::Failure;
    }
    return result;
}

} // namespace

Exit perform(const ExportRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, console);
    if (!scene) return Exit::Failure;
    const std::vector<std::string>& chosen = request.what.tracks;
    for (const auto& motion : scene->motions) {
        if (!chosen.empty() && std::ranges::count(chosen, motion->track->name) == 0) continue;
        if (const auto finding = checks::checkGravity(*motion))
            console.warn(concat(request.file, ": ", finding->message));
    }
    if (request.output.empty()) return runSaved(*scene, request.file, console);
    return report(exchange::exportToFile(*scene, pathFromUtf8(request.file), request.what,
                                         pathFromUtf8(request.output)),
                  console);
}

} // namespace arcline::cli
