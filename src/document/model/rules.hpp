#pragma once

#include "base/expected.hpp"
#include "document/model/model.hpp"

#include <optional>
#include <string>

namespace arcline::doc {

/// Fails if a track's keys contradict each other or leave their ranges, and says what to do about it.
Expected<void> checkRules(const Track& track);
Expected<void> checkRules(const Obstacle& obstacle);

/// Whether a track has this marker without being given it: start, end, and a launch's apex and bounces.
bool isBuiltInMarker(const Track& track, std::string_view name);

} // namespace arcline::doc
