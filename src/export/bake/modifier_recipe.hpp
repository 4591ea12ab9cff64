// Modifiers as steps. What they add is a part with a clock of its own, since it may outlast the track's pass.
#pragma once

#include "export/bake/recipe.hpp"

namespace arcline::clip {

/// The clock of keys that hold a copy's passes and all that its modifiers ever do. It never plays backwards.
motion::Clock clockOfModifiers(const motion::Site& site, std::size_t copy);

/// An add step, after one that adds along moving axes if there are any. Each has an `effect`, and no link
/// yet. In a step of a sequence, scales are left to the sequence's own keys.
std::vector<PlannedStep> stepsOfModifiers(const motion::Parts& parts,
                                          const motion::Parts::Modifiers& modifiers, bool inStep);

/// The same effect for the moments of the outermost of `parts`, from those that lie `levels` instances
/// further in.
EffectAt seenFromOutside(EffectAt effect, const motion::Parts& parts, std::size_t levels);
/// The same for axes, which those instances only time.
motion::Site seenFromOutside(motion::Site axes, const motion::Parts& parts, std::size_t levels);

/// With an axes step right before each add step that has `axes`.
std::vector<PlannedStep> withAxesSteps(std::vector<PlannedStep> steps);

/// What an add step reads, for an effect that goes by the moments of `site`.
motion::Site partOfEffect(EffectAt effect, const motion::Site& site, std::size_t copy);

} // namespace arcline::clip
