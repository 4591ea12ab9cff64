// Text that another program put on the clipboard. The importer reads it, as it would a file.
#pragma once

#include "document/model/model.hpp"
#include "editor/viewport/camera.hpp"

#include "base/expected.hpp"

#include <string_view>

namespace arcline::editor {

/// Tracks from whatever can be imported. Bare coordinates are taken as the target's own, and pairs lie in
/// the plane that a flat view shows.
Expected<doc::Document> readPastedList(std::string_view text, const doc::Document& target, View view);

/// Rows of time, x, y and optionally z, as a spreadsheet or a log has them, under an optional header.
/// The error names the line.
Expected<std::vector<FeedFix>> parseFixes(std::string_view table, const doc::Document& target, View view);

} // namespace arcline::editor
