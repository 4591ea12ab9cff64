#pragma once

#include "motion/build/build.hpp"

#include <atomic>
#include <string>
#include <vector>

namespace arcline::checks {

/// Something wrong with a scene, or that may be.
struct Finding {
    enum class Kind {
        Invalid,
        Unsolvable,
        UnknownKey,
        Gravity,
        Early,
        Collision,
        Limit,
        Framing,
        Lens,
        Scenery,
        Miss,
        Hidden
    };
    Kind kind = Kind::Invalid;
    doc::Id track = doc::Id::None; ///< Or the row of the scenery, for a file that cannot be loaded.
    std::size_t copy = 0;
    std::string other{}; ///< The obstacle or track that is hit, the limit passed, or the target that is lost.
    std::optional<double> time{}; ///< The scene time at which it begins.
    double until = 0;             ///< And ends; equal to `time` for an instant.
    Message message{};            ///< A sentence that names the track.
    std::vector<double> recurs{}; ///< When it happens again, where those times are not findings of their own.
    std::optional<MissileTuning> remedy{}; ///< For a miss: numbers with which it hits.

    bool isError() const { return kind == Kind::Invalid || kind == Kind::Unsolvable; }
};

/// The word for a kind in reports, such as "unknown-key".
std::string_view keyOf(Finding::Kind kind);

/// The finding for a launch that curves upwards. Cheap, unlike `check`.
std::optional<Finding> checkGravity(const motion::Motion& motion);

/// Every finding about a scene, in the order of its tracks. Gives up early, with what it has, once `stop` is
/// set.
std::vector<Finding> check(const motion::SolvedScene& scene, const std::atomic<bool>* stop = nullptr);

} // namespace arcline::checks
