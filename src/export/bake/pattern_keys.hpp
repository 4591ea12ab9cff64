// An emitter as a clip keeps it: the way of a shot once, and columns of numbers for the rest.
#pragma once

#include "clip/keyed_pattern.hpp"
#include "export/bake/track_fitter.hpp"

#include <functional>

namespace arcline::clip {

/// Makes parts of these copies of a site's track, one after the other, and gives the first's index. What is
/// read from them may be off by `position`, and by `angle` radians. The shots of an emitter are all in one
/// part.
using AddParts =
    std::function<std::size_t(const motion::Site& site, std::size_t copies, double position, double angle)>;

struct PatternKeys {
    KeyedTrack keyed;
    Errors errors;
};

/// The motion is an emitter's. `others` is as for a `TrackFitter`.
PatternKeys fitPattern(const motion::Motion& motion, Errors allowed, std::optional<double> others,
                       const AddParts& addParts, Budget& budget);

} // namespace arcline::clip
