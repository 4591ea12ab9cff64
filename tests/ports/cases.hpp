#pragma once

#include "base/json.hpp"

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
/// Those for sprites, whose answers are closed forms.
Json spriteCases();

/// Snippets and exports that only the library can make, for the tests that run other tools.
Json engineInputs();

} // namespace arcline::test
