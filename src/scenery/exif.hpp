// A camera stores a photo as its sensor lay, and notes how to turn it.
#pragma once

#include "scenery/asset.hpp"

#include <string_view>

namespace arcline::scenery {

/// Turns and mirrors a decoded image's pixels as its JPEG file's EXIF orientation says, if it has one.
void turnAsPhotographed(Asset& image, std::string_view file);

} // namespace arcline::scenery
