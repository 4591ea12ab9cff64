#pragma once

#include "base/text.hpp"

namespace arcline::bench {

/// Tracks of which "shots" has 100,000 curved ones in flight from 1 s to 4 s. `keys` each end with a comma.
inline std::string hundredThousandShots(std::string_view keys) {
    return concat(R"({"name": "boss", "type": "path", "duration": 5, "points": [[0,0,0],[6,1,2],[9,0,8]]},
        {"name": "hook", "type": "path", "part": true, "duration": 5, "ease": "outSine", "points": [[0,0,0],[1,1,9],[7,0,14],[9,2,22]]},
        {"name": "shots", "type": "emitter", "from": {"track": "boss"}, "of": "hook", "bursts": 1000, "interval": 0.001, )",
                  keys, R"("count": 100, "turn": 1.3})");
}

} // namespace arcline::bench
