// Locked tracks: the session refuses every edit that would change one.
#pragma once

#include "editor/session/session.hpp"

#include <optional>
#include <string>

namespace arcline::editor {

/// Why the step from `before` to `after` is not allowed, if it is not. A locked track may still be hidden,
/// shown and unlocked, and may let go of a track or a marker that it referred to and that is gone.
std::optional<std::string> findBrokenLock(const SolvedScene& before, const SolvedScene& after);

/// One undo step. Items that are not tracks are left out.
void setLocked(Session& session, const std::vector<Id>& items, bool locked);
bool anySelectedIsLocked(const Session& session);

} // namespace arcline::editor
