#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// A missile that curves round to its target, in about two seconds at any scale. It leaves the first selected
/// track at `time`, or in every lap if that has not begun by then, and chases the second, or else an anchor.
/// What is not there comes from the two places.
doc::Track makeMissile(const Session& session, double time, const Vec3& from, const Vec3& target);

/// Gives a missile the numbers that a miss was offered.
void retune(Session& session, Id missile, const MissileTuning& remedy);

} // namespace arcline::editor
