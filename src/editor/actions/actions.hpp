// Everything the user can ask for by name. Menus, the toolbar, shortcuts and tests all go through this table.
#pragma once

#include "editor/editor.hpp"

#include <span>

namespace arcline::editor {

struct Action {
    std::string_view id;
    std::string_view label;
    std::string_view shortcut; ///< "Ctrl+Shift+S"; several are separated by ", ". See `Keymap`.
    std::string_view help;
    void (*run)(Editor&);
    /// Why it cannot run now; empty if it can. Null for one that always can.
    std::string_view (*blocked)(const Editor&) = nullptr;
    /// For a switch: whether it is on.
    bool (*checked)(const Editor&) = nullptr;
    bool divides = false; ///< It starts a group in its menu.
};

std::span<const Action> allActions();
/// The id must be in the table.
const Action& action(std::string_view id);

/// Includes what holds for all actions, such as a drag going on.
std::string_view whyBlocked(const Action& action, const Editor& editor);
/// Does nothing, and gives false, if the action is blocked.
bool perform(const Action& action, Editor& editor);

} // namespace arcline::editor
