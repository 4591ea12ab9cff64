// A document's `exports`: the files that are written again at every save.
#pragma once

#include "document/io/value_reader.hpp"
#include "export/export.hpp"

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
Expected<SavedExports> readExports(const Json& exports);
/// For Document::exports; absent for no entries.
Json writeExports(std::span<const SavedExport> entries);
/// Follows a track's new name in Document::exports, and leaves all else as it is.
void renameExportedTrack(Json& exports, std::string_view from, std::string_view to);

} // namespace arcline::exchange
