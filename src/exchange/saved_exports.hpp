// A document's `exports`: the files that are written again at every save.
#pragma once

#include "document/value_reader.hpp"
#include "exchange/export.hpp"

namespace arcline::exchange {

struct SavedExport {
    std::string file; ///< UTF-8, relative to the document's folder.
    ExportRequest request{};
    doc::Extras extras{};
    bool operator==(const SavedExport&) const = default;
};

struct SavedExports {
    std::vector<SavedExport> entries;
    std::vector<doc::Warning> warnings; ///< Of unknown keys.
};

/// Reads Document::exports. Messages give the JSON path and the cause; `locate` adds the file and line.
Result<SavedExports> readExports(const Json& exports);
/// For Document::exports; absent for no entries.
Json writeExports(std::span<const SavedExport> entries);
/// Follows a track's new name in Document::exports, and leaves all else as it is.
void renameExportedTrack(Json& exports, std::string_view from, std::string_view to);

/// How an entry names `file`: relative to the document's folder where it can be, with forward slashes.
std::string savedName(const std::filesystem::path& file, const std::filesystem::path& documentFile);

/// The error, if writing `file` would overwrite the document or a file that it reads.
std::optional<Error> findOverwrite(const doc::Document& document, const std::filesystem::path& documentFile,
                                   const std::filesystem::path& file);

/// The files of the document's exports that are not within its folder, once links and ".." are followed.
/// Ask before writing these for a document from elsewhere. Empty if the list cannot be read.
std::vector<std::filesystem::path> exportsOutside(const doc::Document& document,
                                                  const std::filesystem::path& documentFile);

struct ExportOutcome {
    std::filesystem::path file;
    std::optional<Error> error{};        ///< A whole sentence that names a file.
    std::vector<std::string> warnings{}; ///< Likewise.
    bool changed = false;                ///< False if the file was right already, and so was left alone.
};

/// Exports to one file, unless that would overwrite what it must not. `documentFile` is empty for a document
/// that has never been saved.
ExportOutcome exportToFile(const motion::SolvedScene& scene, const std::filesystem::path& documentFile,
                           ExportRequest request, const std::filesystem::path& file,
                           const std::atomic<bool>* stop = nullptr);

enum class Outside { Write, Skip };

/// Runs the document's exports, each whether or not another fails; skipped ones have no outcome. Makes
/// missing folders within the document's own. The error is for a list that cannot be read.
Result<std::vector<ExportOutcome>> runExports(const motion::SolvedScene& scene,
                                              const std::filesystem::path& documentFile, Outside outside,
                                              const std::atomic<bool>* stop = nullptr);

} // namespace arcline::exchange
