#pragma once

#include "base/text.hpp"

namespace arcline::test {

/// The tracks "0" to `links`, of which each circles the one before it.
inline std::string chainOfParents(int links) {
    std::string tracks = R"({"name": "0", "type": "path", "closed": true, "duration": 4, "loop": "repeat",
        "points": [[1,0,0],[0,0.2,1],[-1,0,0],[0,0,-1]]})";
    for (int i = 1; i <= links; ++i)
        tracks +=
            concat(R"(, {"type": "instance", "of": "0", "name": ")", i, R"(", "parent": ")", i - 1, "\"}");
    return tracks;
}

} // namespace arcline::test
