#pragma once

#include "base/json.hpp"
#include "base/text.hpp"

namespace arcline::doc {

/// A layer is text, or a number as engines have them. As a name, 8 and "8" are the same; no layer is empty.
inline std::string layerName(const Json& layer) {
    return layer.is(Json::Kind::Number) ? exactNumber(layer.number) : layer.text;
}

} // namespace arcline::doc
