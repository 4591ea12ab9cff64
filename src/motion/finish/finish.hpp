// What is added to a track of any type once that type has solved it.
#pragma once

#include "document/model/dependencies.hpp"
#include "motion/core/motion.hpp"

#include <functional>

namespace arcline::motion {

/// What finishing needs to know beyond the track.
struct Finishing {
    bool flat = false; ///< The XY plane.
    /// Fails if the track can never have this marker, but not for a bounce that does not happen.
    std::function<Expected<void>(const std::string& marker)> checkMarker;
    /// Runs a stage of the track's own solve ahead of its turn.
    std::function<void(doc::Stage)> solve;
    /// Another track, as far as it is solved.
    std::function<const Motion&(doc::Id)> motionOf;
};

/// Runs after each stage of a track's own solve, so other tracks see the result. A failure is the status.
void finish(Motion& motion, doc::Stage stage, const Finishing& finishing);

} // namespace arcline::motion
