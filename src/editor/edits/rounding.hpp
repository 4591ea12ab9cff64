#pragma once

#include "base/text.hpp"
#include "curves/vector.hpp"

namespace arcline::editor {

/// For a computed vector that goes into the document, so that it does not fill the file with digits.
inline Vec3 rounded(const Vec3& value, int decimals) {
    return {roundTo(value.x, decimals), roundTo(value.y, decimals), roundTo(value.z, decimals)};
}

} // namespace arcline::editor
