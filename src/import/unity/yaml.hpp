#pragma once

#include "base/json.hpp"

namespace arcline::importer {

/// One YAML document as a tree whose plain values are all text. `firstLine` is where it begins in its file.
/// Refuses deep nesting, and aliases, with which a few lines can stand for any amount.
Json parseYaml(std::string_view text, int firstLine);

} // namespace arcline::importer
