#include "editor/files/export_job.hpp"

#include "artwork/library.hpp"
#include "base/paths.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace arcline::editor {

std::shared_ptr<const SolvedScene> completed(const std::shared_ptr<const SolvedScene>& scene,
                                             const std::atomic<bool>& stop) {
    const doc::Document& document = scene->document;
    // The watcher takes a moment to notice a change, and may last have read a file that was half written.
    const auto isBehind = [&](const doc::Scenery& row) {
        const scenery::Library::Entry* entry = scenery::Library::of(*scene).find(row);
        return !row.file.empty() && !(entry && entry->isCurrent());
    };
    const bool loading = scenery::stopsLaunches(document) && std::ranges::any_of(document.scenery, isBehind);
    if (!loading && !scene->stale) return scene;
    return std::make_shared<const SolvedScene>(motion::build(
        document, scene.get(), {.stop = &stop, .meshes = loading ? scenery::loadAll(document) : nullptr}));
}

std::string variantFileName(const std::string& name, exchange::Format format, std::string variant) {
    if (variant.empty()) return name;
    std::ranges::replace_if(
        variant, [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; },
        '_');
    const std::string_view usual = exchange::infoOf(format).extension;
    const std::size_t ending =
        name.ends_with(usual) ? name.size() - usual.size() : std::min(name.rfind('.'), name.size());
    return concat(name.substr(0, ending), ".", variant, name.substr(ending));
}

std::vector<ChosenExport> eachFileOf(const ChosenExport& chosen, const doc::Document& document) {
    std::vector<ChosenExport> all{chosen};
    if (!chosen.everyVariant) return all;
    all[0].request.tuning.variant.clear();
    for (const doc::Variant& variant : document.variants) {
        ChosenExport each = chosen;
        each.request.tuning.variant = variant.name;
        // Names may differ only in what a file's name cannot hold.
        for (std::string name = variant.name; std::ranges::count(all, each.file, &ChosenExport::file) > 0;
             name += '_')
            each.file.replace_filename(
                pathFromUtf8(variantFileName(utf8(chosen.file.filename()), chosen.request.format, name)));
        all.push_back(std::move(each));
    }
    return all;
}

ExportReport perform(const ExportJob& job, const std::atomic<bool>& stop, exchange::Progress& progress) {
    using exchange::PlannedExport;
    const std::shared_ptr<const SolvedScene> scene = completed(job.scene, stop);
    if (stop) return {.stopped = true};
    std::vector<PlannedExport> plans;
    if (job.chosen) {
        for (const ChosenExport& each : eachFileOf(*job.chosen, scene->document)) {
            progress.share = 0;
            plans.push_back(
                exchange::planExport(*scene, job.document, each.request, each.file, &stop, &progress));
        }
    } else if (auto listed = exchange::planExports(*scene, job.document, &stop)) {
        plans = std::move(*listed);
    } else {
        return {.problems = {listed.error().message}};
    }
    if (stop) return {.stopped = true};

    ExportReport report;
    for (const PlannedExport& plan : plans) {
        const std::filesystem::path file = destinationOf(plan.file);
        if (plan.outside && std::ranges::count(job.allowed, file) == 0) continue;
        if (plan.destroys && std::ranges::count(job.replaceable, file) == 0)
            report.foreign.push_back(file);
        else if (const auto written = exchange::carryOut(plan); !written)
            report.problems.push_back(written.error().message);
        else
            report.written.push_back(utf8(plan.file.filename()));
    }
    return report;
}

} // namespace arcline::editor
