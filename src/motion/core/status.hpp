#pragma once

#include "base/message.hpp"

#include <arcline/ballistics.hpp>

#include <optional>
#include <string>

namespace arcline::motion {

/// A change to one number of a launch that gives it a solution.
struct Fix {
    std::optional<Known> figure; ///< None means a throw's `floor`.
    double value = 0;
};

/// How solving a track went.
struct Status {
    enum class Kind {
        Solved,
        Invalid, ///< Its keys contradict each other; the document must not be opened or saved like this.
        Contradictory, ///< The same, but in keys that released documents may hold, so all the rest still
                       ///< plays.
        Unsolvable,    ///< A valid launch that no flight satisfies, or a simulation too long to run.
        Blocked,       ///< It depends on a track that failed.
    };
    Kind kind = Kind::Solved;
    Message reason{};
    std::optional<Fix> fix{};
    bool lacksMarker = false; ///< It moves, but a channel has a key on a marker that is not there.

    bool solved() const { return kind == Kind::Solved; }
    /// The fault is in its own keys.
    bool invalid() const { return kind == Kind::Invalid || kind == Kind::Contradictory; }
};

} // namespace arcline::motion
