// Locked tracks and obstacles: the session refuses every edit that would change one.
#pragma once

#include "editor/session/session.hpp"

#include <optional>
#include <string>

namespace arcline::editor {

/// Fails if the step from `before` to `after` is not allowed. A locked track may still be hidden,
/// shown, unlocked and put in another folder, and may let go of a track or a marker that it referred to and
/// that is gone.
Expected<void> checkLocks(const SolvedScene& before, const SolvedScene& after);

bool isLocked(const SolvedScene& scene, Id item);
/// One undo step.
void setLocked(Session& session, const std::vector<Id>& items, bool locked);
bool anySelectedIsLocked(const Session& session);

} // namespace arcline::editor
