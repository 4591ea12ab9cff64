// What a document remembers of each file that its tracks came from, under `editor.imports`.
#pragma once

#include "import/import.hpp"

namespace arcline::importer {

/// The file's name after that of its folder. Unlike a whole path, that outlasts moving or cloning a project.
std::string sourceNameOf(const Options& options);
/// The name under which the document has tracks from this file, or else from one of its name in another
/// folder.
std::optional<std::string> earlierSourceOf(const doc::Document& document, const Options& options);

/// Those that say how a file is read, and that were given.
Json settingsOf(const Options& options);
/// Fills in those that are not given, as they were when the file was last imported.
void recallSettings(const doc::Document& document, std::string_view source, Options& options);

/// Has the `settings` and all the `items` that the file held. Absent if there is none.
const Json& recordOf(const doc::Document& document, std::string_view source);
/// Also forgets the files of which no track is left.
void setRecord(doc::Document& document, const Options& options, std::span<const std::string> items);

} // namespace arcline::importer
