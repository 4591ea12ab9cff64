// Shortcuts as the interface's language names them.
#pragma once

#include "editor/actions/actions.hpp"

namespace arcline::ui {

/// Of keys as `Action::shortcut` spells them. Letters, Ctrl and the like are as on the keyboard.
std::string shownKeys(std::string_view keys);

/// All that the user has for an action, or only the first.
std::string keysFor(const editor::Editor& editor, const editor::Action& action);
std::string firstKeyFor(const editor::Editor& editor, const editor::Action& action);

/// Words that name an action's key as {0}; `otherwise` if the user has left it without one.
Message withKeyFor(const editor::Editor& editor, std::string_view id, const char* format,
                   const Message& otherwise = {});

} // namespace arcline::ui
