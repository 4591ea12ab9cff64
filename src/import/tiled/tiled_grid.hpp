// Where a Tiled map's orientation puts things on the screen, in pixels with y down.
#pragma once

#include "base/json.hpp"
#include "import/placement.hpp"

#include <array>

namespace arcline::importer {

/// From the coordinates that objects are saved in.
Placement projectionOf(const Json& map);
/// Two opposite corners of the box round the tiles from `first` up to `end`.
std::array<Vec2, 2> boundsOfTiles(const Json& map, const Vec2& first, const Vec2& end);

} // namespace arcline::importer
