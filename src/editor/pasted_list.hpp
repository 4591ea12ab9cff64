// Text that another program put on the clipboard. The importer reads it, as it would a file.
#pragma once

#include "document/model.hpp"

#include <arcline/result.hpp>

#include <string_view>

namespace arcline::editor {

/// Tracks from whatever can be imported. Bare coordinates are taken as the target's own.
Result<doc::Document> readPastedList(std::string_view text, const doc::Document& target);

/// Rows of time, x, y and optionally z, as a spreadsheet or a log has them, under an optional header.
/// The error names the line.
Result<std::vector<FeedFix>> parseFixes(std::string_view table);

} // namespace arcline::editor
