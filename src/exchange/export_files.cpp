// The half of saved_exports.hpp that touches files.
#include "document/artwork.hpp"
#include "document/paths.hpp"
#include "document/read_file.hpp"
#include "document/text.hpp"
#include "exchange/recognise.hpp"
#include "exchange/safe_write.hpp"
#include "exchange/saved_exports.hpp"

#include <algorithm>
#include <fstream>

namespace arcline::exchange {
namespace {

namespace fs = std::filesystem;

fs::path folderOf(const fs::path& documentFile) {
    return destinationOf(documentFile.has_parent_path() ? documentFile.parent_path() : ".");
}

fs::path beside(const fs::path& documentFile, std::string_view name) {
    return pathFrom(documentFile.parent_path(), pathFromUtf8(name));
}

bool coincide(const fs::path& a, const fs::path& b) {
    return isSameFile(a, b) || destinationOf(a) == destinationOf(b);
}

bool isOutside(const fs::path& file, const fs::path& documentFile) {
    const fs::path way = wayFrom(folderOf(documentFile), destinationOf(file));
    return way.empty() || *way.begin() == "..";
}

// An engine imports a file again whenever its time changes.
bool holdsAlready(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || fs::file_size(file, ignored) != bytes.size()) return false;
    const Result<std::string> old = readFile(file);
    return old && *old == bytes;
}

// A document's list names files with nobody watching, so it may replace only what an export left.
bool holdsSomethingElse(const fs::path& file, bool withinFolder) {
    std::error_code ignored;
    if (fs::is_other(file, ignored)) return true; // A device or a pipe.
    if (!fs::is_regular_file(file, ignored) || fs::file_size(file, ignored) == 0) return false;
    std::string start(tellingBytes, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), static_cast<std::streamsize>(start.size()));
    start.resize(static_cast<std::size_t>(stream.gcount()));
    const bool damaged = withinFolder && destinationOf(file).extension() == ".json" && !start.empty() &&
                         start.find_first_of("{[") == std::string::npos;
    return !damaged && !looksExported(start);
}

ExportOutcome exportListed(const motion::SolvedScene& scene, const fs::path& documentFile,
                           const SavedExport& entry, bool withinFolder, const std::atomic<bool>* stop) {
    const fs::path file = beside(documentFile, entry.file);
    if (std::optional<Error> overwrite = findOverwrite(scene.document, documentFile, file))
        return {file, std::move(overwrite)};
    if (holdsSomethingElse(file, withinFolder))
        return {file,
                Error{concat(utf8(file), ": this file is not one of Arcline's exports, so it was left alone. "
                                         "Remove it, or name another in the document's \"exports\".")}};
    std::error_code reportedByTheWrite;
    if (withinFolder) fs::create_directories(destinationOf(file).parent_path(), reportedByTheWrite);
    ExportOutcome outcome = exportToFile(scene, documentFile, entry.request, file, stop);
    if (outcome.changed && !withinFolder)
        outcome.warnings.push_back(concat(utf8(documentFile), ": its exports wrote ",
                                          utf8(destinationOf(file)), ", which is outside its folder."));
    return outcome;
}

} // namespace

std::string savedName(const fs::path& file, const fs::path& documentFile) {
    return nameFrom(folderOf(documentFile), destinationOf(file));
}

std::optional<Error> findOverwrite(const doc::Document& document, const fs::path& documentFile,
                                   const fs::path& file) {
    const auto refusal = [&](std::string_view what) {
        return Error{concat(utf8(file), ": the export would overwrite ", what, ". Choose another name.")};
    };
    if (!documentFile.empty() && coincide(file, documentFile)) return refusal("its own document");
    for (const doc::Artwork* artwork : doc::artworkOf(document)) {
        if (!artwork->file.empty() && coincide(file, doc::pathOf(*artwork, documentFile.parent_path())))
            return refusal("scenery that the document reads");
    }
    return std::nullopt;
}

std::vector<fs::path> exportsOutside(const doc::Document& document, const fs::path& documentFile) {
    std::vector<fs::path> files;
    const Result<SavedExports> saved = readExports(document.exports);
    if (!saved) return files;
    for (const SavedExport& entry : saved->entries) {
        const fs::path file = beside(documentFile, entry.file);
        if (isOutside(file, documentFile)) files.push_back(destinationOf(file));
    }
    return files;
}

ExportOutcome exportToFile(const motion::SolvedScene& scene, const fs::path& documentFile,
                           ExportRequest request, const fs::path& file, const std::atomic<bool>* stop) {
    ExportOutcome outcome{file, findOverwrite(scene.document, documentFile, file)};
    if (outcome.error) return outcome;
    request.format = formatFor(request.format, file);
    const Result<Exported> exported = exportScene(scene, request, stop);
    if (!exported) {
        outcome.error = Error{concat(documentFile.empty() ? "" : utf8(documentFile) + ": ", "cannot export ",
                                     utf8(file.filename()), ": ", exported.error().message)};
        return outcome;
    }
    for (const std::string& warning : exported->warnings)
        outcome.warnings.push_back(concat(utf8(file), ": ", warning));
    if (holdsAlready(file, exported->bytes)) return outcome;
    outcome.error = writeFileSafely(file, exported->bytes);
    outcome.changed = !outcome.error;
    return outcome;
}

Result<std::vector<ExportOutcome>> runExports(const motion::SolvedScene& scene, const fs::path& documentFile,
                                              Outside outside, const std::atomic<bool>* stop) {
    const Result<SavedExports> saved = readExports(scene.document.exports);
    if (!saved) return locate(saved.error(), utf8(documentFile));
    std::vector<ExportOutcome> outcomes;
    for (const SavedExport& entry : saved->entries) {
        const fs::path file = beside(documentFile, entry.file);
        const bool within = !isOutside(file, documentFile);
        if (!within && outside == Outside::Skip) continue;
        if (std::ranges::any_of(outcomes,
                                [&](const ExportOutcome& done) { return coincide(done.file, file); })) {
            outcomes.push_back(
                {file, Error{concat(utf8(file), ": two exports name this file. Rename one of them.")}});
            continue;
        }
        outcomes.push_back(exportListed(scene, documentFile, entry, within, stop));
    }
    return outcomes;
}

} // namespace arcline::exchange
