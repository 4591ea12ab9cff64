#pragma once

#include "base/json.hpp"

#include <span>

namespace arcline::importer {

/// The custom properties of Tiled objects, by name. Of two with one name, the later counts.
Json dataOfObjects(std::span<const Json* const> objects);

} // namespace arcline::importer
