// Makes a path follow the ground.
#pragma once

#include "document/model/model.hpp"
#include "editor/scenery/surface_walk.hpp"

#include <functional>

namespace arcline::editor {

/// The faces over and under a point, from the top down.
using Ground = std::function<std::vector<Crossing>(const Vec3&)>;

struct Drape {
    double height = 0;
    double tolerance = 0.1;
    double step = 0.5; ///< The highest ledge that the path climbs.
};

/// Keeps a path's points and its way as seen from above, and adds the few that it needs to follow the surface
/// that it is on. Where there is no ground it stays as high as it was.
void drape(doc::Track& track, const Ground& ground, const Drape& settings);

} // namespace arcline::editor
