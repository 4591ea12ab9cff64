// Findings about a scene's scenery, as far as the scene was built with it.
#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

void checkMeshCollisions(const motion::SolvedScene& scene, const motion::Motion& motion,
                         const std::atomic<bool>* stop, std::vector<Finding>& findings);

/// One for each file that cannot be loaded. Its `track` is the scenery row, or the track with the stand-in.

std::vector<Finding> checkSceneryFiles(const motion::SolvedScene& scene);

/// One for each launch that a game, which has only the hits saved in the document, would stop elsewhere.
std::vector<Finding> checkSavedHits(const motion::SolvedScene& scene);

} // namespace arcline::checks
