#pragma once

#include "import/job.hpp"

namespace arcline::importer {

/// The job's Tiled file, XML or JSON, in the shape of Tiled's JSON. `top` is "map" or "template". Of XML, the
/// tiles are left out.
Json parseTiled(Job& job, std::string_view top);

} // namespace arcline::importer
