#pragma once

#include <string>

namespace arcline {

/// A value that a track carries and that changes with time, such as "opacity".
struct TrackChannel {
    std::string name;
    int width = 1; ///< How many numbers it has, from 1 to 4.
};

} // namespace arcline
