// A sequence whose steps look at, or ride on, tracks that move. The keys of such a step hold its track
// without those links. Steps that act only while it plays put them back, and one keyed shift adds all that is
// left, such as blends.
#pragma once

#include "export/bake/recipe.hpp"

namespace arcline::clip {

/// Whether the core is such a sequence. The rest are only for one that is.
bool hasLinkedSteps(const motion::Parts& parts);

/// What goes into the keys, in place of the core.
motion::Site unlinkedSequence(const motion::Parts& parts);
/// What the shift's keys hold, as a position and a rotation in place of the core's.
motion::Site residueOfSequence(const motion::Parts& parts, std::size_t copy, bool flat);
/// The steps that come before those of the instances around the core. The last is the shift, without keys.
std::vector<PlannedStep> stepsOfSequence(const motion::Parts& parts, std::size_t copy, bool flat);

/// The same steps for keys that hold several passes, as those of a blended seam do.
std::vector<PlannedStep> forLeadingPasses(std::vector<PlannedStep> steps, const motion::Timing& timing,
                                          std::size_t copy);

} // namespace arcline::clip
