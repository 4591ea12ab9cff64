// A feed track: a FeedSmoother, fed ahead of time.
#pragma once

#include "document/model/model.hpp"
#include "motion/core/trajectory.hpp"

#include "base/expected.hpp"
#include <arcline/feed_smoother.hpp>

namespace arcline::motion {

/// A fix, and when it comes. Times are after the feed's start.
struct Report {
    FeedFix fix;
    double arrival = 0;
};

/// What a feed hears.
struct Reports {
    std::vector<Report> list; ///< In the order of arrival; never empty.
    double origin = 0;        ///< The scene time at which a source was first read.
    bool live = false;        ///< Each is unknown until it arrives. A table of fixes is known in advance.
};

/// `source` is null for a feed with fixes of its own. Fails if there would be too many.
Expected<Reports> reportsOf(const doc::Track& track, double anchor, const Trajectory* source,
                            std::optional<doc::Plane> plane);

class FeedTrajectory final : public Trajectory {
public:
    static std::shared_ptr<const FeedTrajectory>
    play(const doc::Track& track, double anchor, const FeedSettings& settings, Reports reports, bool flat);
    FeedTrajectory(Timing timing, FeedSmoother smoother, Reports reports);

    FeedPose pose(const Moment& moment) const;
    const Reports& reports() const { return reports_; }
    /// The reports, with the times of their arrival.
    const std::vector<FeedFix>& arrivals() const { return arrivals_; }

    State state(const Moment& moment) const override;
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;

private:
    FeedSmoother smoother_;
    Reports reports_;
    std::vector<FeedFix> arrivals_;
};

std::shared_ptr<const Poser> poseFeed(std::shared_ptr<const FeedTrajectory> trajectory);

} // namespace arcline::motion
