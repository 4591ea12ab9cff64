// A motion as a player will put it together again: keys over one pass, and steps.
#pragma once

#include "clip/keyed_track.hpp"
#include "motion/finish/modified.hpp"

#include <functional>

namespace arcline::clip {

struct Recipe {
    /// What goes into the keys. It depends only on the place in the pass.
    motion::Motion keyed;
    /// With a look step: its rotation is the roll that follows the look.
    std::optional<motion::Motion> rolled{};
    /// With a `rotation` channel: its rotation is that of the last step.
    std::optional<motion::Motion> turned{};
};

using EffectAt = std::function<motion::Effect(const motion::Moment&)>;

/// A step, and the track that it reads, for which it has no `part` yet.
struct PlannedStep {
    Step step;
    motion::Site link{};
    EffectAt effect{}; ///< Of an add step: what its link is made from.
    /// Of an add step in a step of a sequence: what turns it, by the same moments. It becomes an axes step.
    motion::Site axes{};
};

/// Both leave out the rotation if the site has no poser. `flat` is for the XY plane.
Recipe recipeOf(const motion::Site& site);
std::vector<PlannedStep> stepsOf(const motion::Site& site, std::size_t copy, bool flat);
/// What the keys of a shift step hold; none if there is no such step.
std::optional<motion::Motion> shiftOf(const motion::Site& site, std::size_t copy, bool flat);

/// Of a core that looks at a track.
PlannedStep lookOf(const motion::Parts& parts, bool flat);
/// What the instances around the core do, and their modifiers and the core's. `inStep` is as for `takeApart`.
std::vector<PlannedStep> stepsOfLevels(const motion::Parts& parts, bool flat, bool inStep);

} // namespace arcline::clip
