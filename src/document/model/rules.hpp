#pragma once

#include "document/model/model.hpp"

#include <optional>
#include <string>

namespace arcline::doc {

/// What makes a track's keys contradict each other or leave their ranges, and what to do about it.
std::optional<std::string> findFault(const Track& track);
std::optional<std::string> findFault(const Obstacle& obstacle);

/// Whether a track has this marker without being given it: start, end, and a launch's apex and bounces.
bool isBuiltInMarker(const Track& track, std::string_view name);

} // namespace arcline::doc
