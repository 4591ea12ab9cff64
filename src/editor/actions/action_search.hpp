// Finding actions by a few letters, for the command palette and the sheet of keys.
#pragma once

#include "editor/actions/actions.hpp"
#include "editor/actions/keymap.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace arcline::editor {

using Translator = std::function<std::string_view(std::string_view)>;

/// The menu that holds an action, such as "File", or "Add > Shape" for a menu within one.
std::string_view menuOf(const Action& action);

/// Whether `text` holds each word of `query`, in any order and ignoring the case of Latin letters.
bool holdsWords(std::string_view text, std::string_view query);

/// None unless the letters of each word of `query` come in order in `text`. Letters that start words or
/// follow each other score higher.
std::optional<int> fuzzyScore(std::string_view text, std::string_view query);

/// Best first. Labels and menus match fuzzily, and help texts and keys by whole words. An empty query gives
/// all. With `translated`, both the English and its translation match.
std::vector<const Action*> searchActions(std::string_view query, const Keymap& keys = {},
                                         const Translator& translated = {});

} // namespace arcline::editor
