#pragma once

#include "export/bake/track_fitter.hpp"

namespace arcline::clip {

struct Recorded {
    ClipData clip;
    Errors errors;
};

/// Motions as keyed tracks in the document's axes, which play as they do at any time. What neither rests nor
/// soon repeats as a whole is kept as its parts, or else baked over `range` if there is one. `flat` is for
/// the XY plane. Incomplete if the budget runs out.
Recorded record(std::span<const motion::Motion* const> motions, double tolerance,
                std::optional<TimeRange> range, bool flat, Budget& budget,
                const std::function<void()>& afterEach);

} // namespace arcline::clip
