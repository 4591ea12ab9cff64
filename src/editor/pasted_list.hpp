#pragma once

#include "document/model.hpp"

#include <arcline/result.hpp>

#include <string_view>

namespace arcline::editor {

/// Tracks from text that another program put on the clipboard: whatever can be imported, and vectors as code
/// spells them, such as "(1, 2, 3)" and "new Vector3(1f, 2f, 3f)". Coordinates are taken as the target's own.
Result<doc::Document> readPastedList(std::string_view text, const doc::Document& target);

} // namespace arcline::editor
