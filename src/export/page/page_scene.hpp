// What the page shows beside the clip: colours, stand-ins, obstacles and scenery. assets/page/cast.js reads
// it.
#pragma once

#include "export/exporters.hpp"

namespace arcline::exchange {

/// Warns of each file that it has to leave out.
Json pageSceneOf(const Job& job, std::vector<Message>& warnings);

} // namespace arcline::exchange
