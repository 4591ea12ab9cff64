#pragma once

#include "base/json.hpp"
#include "clip/keyed_pattern.hpp"

#include <functional>

namespace arcline::exchange {

/// `keysJson` writes one of its shapes or sways.
Json patternJson(const clip::KeyedPattern& pattern,
                 const std::function<Json(const clip::KeyedTrack&)>& keysJson);

} // namespace arcline::exchange
