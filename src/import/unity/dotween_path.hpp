#pragma once

#include "import/job.hpp"

namespace arcline::importer {

/// Adds the track of a DOTweenPath component, whose object stands at `start` in the world.
void addDotweenPath(Job& job, const Json& component, const Vec3& start, std::string_view name,
                    std::string_view item);

} // namespace arcline::importer
