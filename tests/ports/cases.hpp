#pragma once

#include "base/json.hpp"
#include "export/axes.hpp"
#include "motion/core/motion.hpp"

namespace arcline::test {

/// The cases that all players must pass. The answers come from the editor's own motion and solver,
/// never from a clip.
Json conformanceCases();

/// Those of them that step the live classes.
Json cameraCases();
Json feedCases();
Json missileCases();
/// Clips in several engines' axes, each with a "missile" and its "prey".
Json missileClips();
/// Where every copy is at some times, and for an emitter a gun's steps with the shots then in flight. The
/// clip is in those axes.
Json crowdCases(const motion::Motion& motion, const exchange::Axes& axes, std::span<const double> times);
/// A clip, and for each of its tracks the route that its document gives.
Json routeCases();
/// Two versions of a clip: its "lap" of a 10 m square takes 4 s, then 5 s, and its "shot" is tied to "hud",
/// which moves.
Json reloadClips();
/// Those for sprites, whose answers are closed forms.
Json spriteCases();

/// Snippets and exports that only the library can make, for the tests that run other tools.
Json engineInputs();

} // namespace arcline::test
