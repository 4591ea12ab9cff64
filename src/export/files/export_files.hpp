// Exporting to files. All is planned before anything is written, so that a caller can ask first, or only
// check.
#pragma once

#include "export/files/saved_exports.hpp"

namespace arcline::exchange {

struct PlannedExport {
    std::filesystem::path file;
    Expected<void> feasible{};       ///< Else a whole sentence that names a file. No consent gets round it.
    std::vector<Message> warnings{}; ///< Likewise.
    std::string bytes{};
    bool changes = false;  ///< False if the file is right already: an engine would import it again.
    bool destroys = false; ///< The file is not an untouched export, so replacing it needs consent.
    bool outside = false;  ///< It is listed and not within the document's folder, which needs consent too.
    bool makesFolders = false;
};

/// Of one file that the user has named. `documentFile` is empty for a document that has never been saved.
PlannedExport planExport(const motion::SolvedScene& scene, const std::filesystem::path& documentFile,
                         const ExportRequest& request, const std::filesystem::path& file,
                         const std::atomic<bool>* stop = nullptr, Progress* progress = nullptr);
/// One for each entry of the document's exports, whether or not another fails. The error is for a list that
/// cannot be read. `given` is the command line's: its values win over an entry's own, and its variant is for
/// those that name none.
Expected<std::vector<PlannedExport>> planExports(const motion::SolvedScene& scene,
                                                 const std::filesystem::path& documentFile,
                                                 const std::atomic<bool>* stop = nullptr,
                                                 const doc::Tuning& given = {});
/// Writes the file if it changes. Gives the plan's error, or that of the write.
Expected<void> carryOut(const PlannedExport& plan);

/// How an entry names `file`: relative to the document's folder where it can be, with forward slashes.
std::string savedName(const std::filesystem::path& file, const std::filesystem::path& documentFile);

/// The files of the document's exports that are not within its folder, once links and ".." are followed.
/// Empty if the list cannot be read.
std::vector<std::filesystem::path> exportsOutside(const doc::Document& document,
                                                  const std::filesystem::path& documentFile);

struct CopiedExports {
    std::vector<SavedExport> kept;
    std::vector<std::string> dropped; ///< Their `file`s.
};
/// The list for a copy of a document, which must not write over the original's exports: a file that is named
/// after the document is renamed with it, and any other that both would write is dropped.
CopiedExports exportsForCopy(std::span<const SavedExport> entries, const std::filesystem::path& original,
                             const std::filesystem::path& copy);

} // namespace arcline::exchange
