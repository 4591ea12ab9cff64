#pragma once

#include "motion/build/build.hpp"

#include <span>

namespace arcline::motion {

struct FeedState {
    Gait gait = Gait::Idle;
    bool predicted = false; ///< It has passed its last fix and is guessing.
};
/// None unless the motion is a solved feed.
std::optional<FeedState> feedAt(const Motion& motion, double sceneTime);

/// A feed's raw fixes as they arrive, its own or its source's, with times after its start; else empty.
std::span<const FeedFix> fixesOf(const Motion& motion);

/// How far a feed is from the track that it reports.
struct FeedScore {
    double meanError = 0;
    double worstError = 0;
    double lag = 0; ///< The delay, in seconds, that fits it to the track best.
};
/// As it would be with `method`. None unless the motion is a solved feed with a source.
std::optional<FeedScore> scoreFeed(const SolvedScene& scene, const Motion& motion, FeedMethod method);

} // namespace arcline::motion
