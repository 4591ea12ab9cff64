// A path's timing can be set from many panels and gestures. Whichever it was, what has just been set wins.
#pragma once

#include "motion/build/build.hpp"

namespace arcline::editor {

/// For the paths that an edit has changed: converts between times and speeds where it has mixed them, parts
/// stops that it has brought together, and lets a custom ease that it has drawn beyond its ends overshoot.
void settleTimings(doc::Document& document, const motion::SolvedScene& before);

/// A path that played before an edit, and whose speeds now contradict each other; or null.
const motion::Motion* findStalledPath(const motion::SolvedScene& before, const motion::SolvedScene& after);

} // namespace arcline::editor
