// The built-in stand-ins, as meshes.
#pragma once

#include "scenery/placed.hpp"

namespace arcline::scenery {

/// In the track's own frame, facing its front. Pale parts are meant to take the track's colour. None for a
/// dart, which has no size of its own.
std::optional<Placed> placeProp(const doc::Document& document, const doc::Track& track);

} // namespace arcline::scenery
