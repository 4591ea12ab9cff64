#include "export/files/export_files.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "export/files/recognise.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

namespace fs = std::filesystem;

fs::path folderOf(const fs::path& documentFile) {
    return destinationOf(documentFile.has_parent_path() ? documentFile.parent_path() : ".");
}

fs::path beside(const fs::path& documentFile, std::string_view name) {
    return pathFrom(documentFile.parent_path(), pathFromUtf8(name));
}

// Windows and macOS ignore case, and a document must be safe on whichever system it is opened next.
std::string caselessDestination(const fs::path& file) {
    std::string name = utf8(destinationOf(file));
    for (char& c : name)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return name;
}

bool coincide(const fs::path& a, const fs::path& b) {
    return isSameFile(a, b) || caselessDestination(a) == caselessDestination(b);
}

bool coincidesWithAny(const fs::path& file, std::span<const fs::path> others) {
    return std::ranges::any_of(others, [&](const fs::path& other) { return coincide(file, other); });
}

bool isOutside(const fs::path& file, const fs::path& documentFile) {
    const fs::path way = wayFrom(folderOf(documentFile), destinationOf(file));
    return way.empty() || *way.begin() == "..";
}

Expected<void> checkOverwrite(const doc::Document& document, const fs::path& documentFile,
                              const fs::path& file) {
    const auto refusal = [&](const Message& what) {
        return Failure{
            Message("{0}: the export would overwrite {1}. Choose another name.", utf8(file), what)};
    };
    if (!documentFile.empty() && coincide(file, documentFile)) return refusal("its own document");
    for (const doc::Artwork* artwork : doc::artworkOf(document)) {
        if (!artwork->file.empty() && coincide(file, doc::pathOf(*artwork, documentFile.parent_path())))
            return refusal("scenery that the document reads");
    }
    return {};
}

// A list is run with nobody watching, and a write into a pipe would wait for ever.
Expected<void> checkListable(const fs::path& file, bool outside, std::span<const fs::path> earlier) {
    std::error_code ignored;
    if (coincidesWithAny(file, earlier))
        return Failure{Message("{0}: two exports name this file. Rename one of them.", utf8(file))};
    if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
        return Failure{Message(
            R"({0}: this is not an ordinary file. Name another in the document's "exports".)", utf8(file))};
    if (outside && !fs::is_directory(destinationOf(file).parent_path(), ignored))
        return Failure{Message("{0}: its folder does not exist, and is not within the document's. Create it, "
                               "or name another in the document's \"exports\".",
                               utf8(file))};
    return {};
}

} // namespace

PlannedExport planExport(const motion::SolvedScene& scene, const fs::path& documentFile,
                         const ExportRequest& request, const fs::path& file, const std::atomic<bool>* stop,
                         Progress* progress) {
    PlannedExport plan{file, checkOverwrite(scene.document, documentFile, file)};
    if (!plan.feasible) return plan;
    ExportRequest named = request;
    named.format = formatFor(request.format, file);
    Expected<Exported> exported = exportScene(scene, named, stop, progress);
    if (!exported) {
        const Message cause("cannot export {0}: {1}", utf8(file.filename()), exported.error().message);
        plan.feasible =
            Failure{documentFile.empty() ? cause : Message("{0}: {1}", utf8(documentFile), cause)};
        return plan;
    }
    for (const Message& warning : exported->warnings)
        plan.warnings.push_back(Message("{0}: {1}", utf8(file), warning));
    plan.bytes = std::move(exported->bytes);
    const Effect effect = effectOfWriting(file, plan.bytes, Output::Export);
    plan.changes = effect != Effect::None;
    plan.destroys = effect == Effect::Destroys;
    return plan;
}

Expected<std::vector<PlannedExport>> planExports(const motion::SolvedScene& scene,
                                                 const fs::path& documentFile, const std::atomic<bool>* stop,
                                                 const doc::Tuning& given) {
    const Expected<SavedExports> saved = readExports(scene.document.exports);
    if (!saved) return locate(saved.error(), utf8(documentFile));
    std::vector<PlannedExport> plans;
    std::vector<fs::path> earlier;
    for (const SavedExport& entry : saved->entries) {
        const fs::path file = beside(documentFile, entry.file);
        const bool outside = isOutside(file, documentFile);
        PlannedExport plan{file, checkListable(file, outside, earlier)};
        ExportRequest request = entry.request;
        if (request.tuning.variant.empty()) request.tuning.variant = given.variant;
        for (const auto& [name, value] : given.set)
            request.tuning.set[name] = value;
        if (plan.feasible) plan = planExport(scene, documentFile, request, file, stop);
        plan.outside = outside;
        plan.makesFolders = !outside;
        plans.push_back(std::move(plan));
        earlier.push_back(file);
    }
    return plans;
}

Expected<void> carryOut(const PlannedExport& plan) {
    if (!plan.feasible || !plan.changes) return plan.feasible;
    if (std::error_code reportedByTheWrite; plan.makesFolders)
        fs::create_directories(destinationOf(plan.file).parent_path(), reportedByTheWrite);
    return writeFileSafely(plan.file, plan.bytes);
}

std::string savedName(const fs::path& file, const fs::path& documentFile) {
    return nameFrom(folderOf(documentFile), destinationOf(file));
}

std::vector<fs::path> exportsOutside(const doc::Document& document, const fs::path& documentFile) {
    std::vector<fs::path> files;
    const Expected<SavedExports> saved = readExports(document.exports);
    if (!saved) return files;
    for (const SavedExport& entry : saved->entries) {
        const fs::path file = beside(documentFile, entry.file);
        if (isOutside(file, documentFile)) files.push_back(destinationOf(file));
    }
    return files;
}

CopiedExports exportsForCopy(std::span<const SavedExport> entries, const fs::path& original,
                             const fs::path& copy) {
    std::vector<fs::path> taken{original, copy};
    for (const SavedExport& entry : entries)
        taken.push_back(beside(original, entry.file));
    const std::string stem = utf8(original.stem());
    CopiedExports copied;
    for (const SavedExport& entry : entries) {
        SavedExport renamed = entry;
        if (const std::string name = utf8(pathFromUtf8(entry.file).filename()); name.starts_with(stem + "."))
            renamed.file.replace(entry.file.size() - name.size(), stem.size(), utf8(copy.stem()));
        if (const fs::path file = beside(copy, renamed.file); coincidesWithAny(file, taken)) {
            copied.dropped.push_back(entry.file);
        } else {
            taken.push_back(file);
            copied.kept.push_back(std::move(renamed));
        }
    }
    return copied;
}

} // namespace arcline::exchange
