#pragma once

#include "document/model/model.hpp"
#include "motion/core/clock.hpp"

namespace arcline::motion {

/// The timing of a track that plays once, with no copies, and whose markers are all given by time.
inline Timing singlePass(const doc::Track& track, double anchor, double duration) {
    Timing timing{{track.end ? anchor - duration : anchor, duration}};
    for (const doc::Marker& marker : track.markers)
        timing.markers.push_back(
            {marker.name, marker.time.value_or(0) + marker.offset, printJsonLine(marker.data)});
    sortByTime(timing.markers);
    return timing;
}

} // namespace arcline::motion
