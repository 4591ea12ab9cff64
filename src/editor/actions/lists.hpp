// The table of actions, a file for each topic, and the reasons for being blocked that they share.
#pragma once

#include "editor/actions/actions.hpp"

namespace arcline::editor {

using Actions = std::vector<Action>;
using Reason = std::string_view;

Actions basicActions();
Actions transformActions();
Actions pathActions();
Actions nextStepActions();
Actions modifierActions();
Actions channelActions();
Actions reuseActions();
Actions workspaceActions();
Actions sceneryActions();
Actions importActions();
Actions playtestActions();
Actions pictureActions();

/// The same action, with a line above it in its menu.
inline Action divided(Action action) {
    action.divides = true;
    return action;
}

Reason needsSelection(const Editor& e);
Reason needsAnyTrack(const Editor& e);
Reason needsTrack(const Editor& e);
Reason needsPath(const Editor& e);

} // namespace arcline::editor
