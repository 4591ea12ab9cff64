#include "motion/feed/feed.hpp"

#include "motion/feed/feed_track.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

const FeedTrajectory* feedOf(const Motion& motion) {
    return motion.solvedAs<FeedTrajectory>().get();
}

// A scan that closes in on its best, since a looping source has many dips.
template <class Cost>
double cheapest(double highest, Cost cost) {
    constexpr int parts = 24;
    double best = 0;
    double least = cost(0.0);
    double low = 0;
    double step = highest / parts;
    for (int round = 0; round < 3; ++round, low = std::max(best - step, 0.0), step *= 2.0 / parts) {
        for (int i = 0; i <= parts; ++i) {
            const double value = cost(low + i * step);
            if (value >= least * (1 - 1e-12)) continue;
            least = value;
            best = low + i * step;
        }
    }
    return best;
}

} // namespace

std::optional<FeedState> feedAt(const Motion& motion, double sceneTime) {
    const FeedTrajectory* feed = feedOf(motion);
    if (!feed) return std::nullopt;
    const FeedPose shown = feed->pose(motion.clock().at(sceneTime));
    return FeedState{shown.gait, shown.predicted};
}

std::span<const FeedFix> fixesOf(const Motion& motion) {
    const FeedTrajectory* feed = feedOf(motion);
    return feed ? std::span(feed->arrivals()) : std::span<const FeedFix>();
}

std::optional<FeedScore> scoreFeed(const SolvedScene& scene, const Motion& motion, FeedMethod method) {
    const FeedTrajectory* own = feedOf(motion);
    const doc::Feed* feed = motion.track->as<doc::Feed>();
    const Motion* source = own && feed->source ? scene.find(feed->source->track) : nullptr;
    if (!source) return std::nullopt;
    FeedSettings settings = *feed;
    settings.method = method;
    const auto tried = FeedTrajectory::play(*motion.track, motion.anchor, settings, own->reports(), false);

    // Both methods are judged over the same times: while the source is being reported.
    const double origin = own->reports().origin;
    const double seconds = std::max(source->clock().end() - origin, 0.0);
    constexpr int count = 1009; // Prime, so that the samples do not keep in step with the reports.
    std::vector<FeedFix> shown;
    for (int i = 0; i < count; ++i) {
        const double time = seconds * (i + 0.5) / count;
        shown.push_back({origin + time, tried->pose({.time = time}).position});
    }
    const auto scoreAt = [&](double lag) {
        FeedScore score;
        for (const FeedFix& sample : shown) {
            const double error = glm::distance(sample.position, source->position(sample.time - lag));
            score.meanError += error / count;
            score.worstError = std::max(score.worstError, error);
        }
        return score;
    };
    FeedScore score = scoreAt(0);
    const double longest = feed->source->latency + feed->source->jitter + feed->delay + 4 * feed->interval;
    score.lag = cheapest(longest, [&](double lag) { return scoreAt(lag).meanError; });
    return score;
}

} // namespace arcline::motion
