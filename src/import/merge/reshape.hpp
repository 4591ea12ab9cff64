#pragma once

#include "document/model/model.hpp"

namespace arcline::importer {

/// How many of the points that are gone had these.
struct Dropped {
    std::size_t timed = 0;
    std::size_t ties = 0;
};

/// Gives a path track the curve, the positions and the handles of `shape`. Each old point is paired with a
/// new one, which takes over all else that it had. Markers and keys keep their places between those points.
Dropped reshape(doc::Track& track, const doc::Path& shape);

} // namespace arcline::importer
