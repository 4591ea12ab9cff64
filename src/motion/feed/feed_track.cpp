#include "motion/feed/feed_track.hpp"

#include "base/text.hpp"
#include "motion/core/scatter.hpp"
#include "motion/core/single_pass.hpp"
#include "motion/core/usable.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

constexpr double mostReports = 200'000;

Reports tabled(std::vector<FeedFix> fixes) {
    std::ranges::stable_sort(fixes, {}, &FeedFix::time);
    Reports reports;
    for (const FeedFix& fix : fixes) {
        if (!reports.list.empty() && reports.list.back().arrival == fix.time) reports.list.pop_back();
        reports.list.push_back({fix, fix.time});
    }
    return reports;
}

class FeedPoser final : public Poser {
public:
    explicit FeedPoser(std::shared_ptr<const FeedTrajectory> feed) : feed_(std::move(feed)) {}

    Pose pose(const Moment& moment) const override {
        const FeedPose shown = feed_->pose(moment);
        return {.position = shown.position,
                .velocity = shown.velocity,
                .rotation = shown.rotation,
                .visible = shown.visible,
                .gait = shown.gait};
    }

private:
    std::shared_ptr<const FeedTrajectory> feed_;
};

} // namespace

Expected<Reports> reportsOf(const doc::Track& track, double anchor, const Trajectory* source,
                            std::optional<doc::Plane> plane) {
    const doc::Feed& feed = *track.as<doc::Feed>();
    if (!source) return tabled(feed.fixes);
    const Clock& theirs = source->timing().clock;
    Reports reports{{}, track.end ? theirs.start : anchor, true};
    const double seconds = std::max(theirs.end() - reports.origin, 0.0);
    if (seconds > mostReports * feed.interval)
        return Failure{
            Message(R"(its source would report more than {0} times. Raise "interval", or shorten the source)",
                    mostReports)};
    const doc::FeedSource& link = *feed.source;
    const Scatter noise(doc::Copies{.spread = {Vec3(link.noise)}, .seed = link.seed}, plane);
    // Each report has its own draws, so changing one kind of fault leaves the others as they were.
    const auto draw = [&](std::size_t index) {
        return static_cast<double>(splitMix64(~link.seed, index) >> 11U) * 0x1p-53;
    };
    const auto last = static_cast<std::size_t>(std::ceil(seconds / feed.interval - 1e-9));
    for (std::size_t i = 0; i <= last; ++i) {
        if (i > 0 && draw(2 * i) < link.loss) continue;
        const double time = static_cast<double>(i) * feed.interval;
        reports.list.push_back({{time, source->position(reports.origin + time) + noise.seeded(i + 1)},
                                time + link.latency + link.jitter * draw(2 * i + 1)});
    }
    std::ranges::stable_sort(reports.list, {}, &Report::arrival);
    return reports;
}

std::shared_ptr<const FeedTrajectory> FeedTrajectory::play(const doc::Track& track, double anchor,
                                                           const FeedSettings& settings, Reports reports,
                                                           bool flat) {
    FeedSmoother smoother(settings, flat ? Turning::AboutZ : Turning::AboutY);
    const bool foreseen = !reports.live && settings.method == FeedMethod::Buffered;
    // Unlike `add`, this forgets nothing, so that the track can be asked about any time.
    for (const Report& report : reports.list)
        smoother.take(report.fix, report.fix.time, foreseen ? -farthest : report.arrival);
    const double duration = std::max({0.0, smoother.legs_.back().ends, reports.list.back().arrival});
    return std::make_shared<FeedTrajectory>(singlePass(track, anchor, duration), std::move(smoother),
                                            std::move(reports));
}

FeedTrajectory::FeedTrajectory(Timing timing, FeedSmoother smoother, Reports reports)
    : Trajectory(std::move(timing)), smoother_(std::move(smoother)), reports_(std::move(reports)) {
    for (const Report& report : reports_.list)
        arrivals_.push_back({report.arrival, report.fix.position});
}

FeedPose FeedTrajectory::pose(const Moment& moment) const {
    // A scene time that means a fix's own may be rounded to either side of it.
    const double slack = 1e-14 * (1 + std::abs(timing().clock.start) + moment.time);
    FeedPose shown = smoother_.poseAt(moment.time + slack);
    if (moment.resting || moment.side == Side::Before) {
        const FeedPose before = moment.resting ? FeedPose{} : smoother_.poseAt(moment.time - slack);
        shown.velocity = before.velocity;
        shown.gait = before.gait;
    }
    shown.velocity *= moment.rate();
    return shown;
}

State FeedTrajectory::state(const Moment& moment) const {
    const FeedPose shown = pose(moment);
    return {shown.position, shown.velocity};
}

// From the speed, so that a jump covers no distance.
double FeedTrajectory::length() const {
    const int parts = smoother_.settings().method == FeedMethod::Chase ? 1 : 64;
    const std::vector<double> times = breaks(0);
    double total = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        const double part = (times[i] - times[i - 1]) / parts;
        for (int j = 0; j < parts; ++j)
            total += glm::length(smoother_.poseAt(times[i - 1] + (j + 0.5) * part).velocity) * part;
    }
    return total;
}

std::vector<double> FeedTrajectory::breaks(std::size_t /*copy*/) const {
    const double duration = timing().clock.duration;
    std::vector<double> times{0, duration};
    const auto add = [&](double time) {
        if (time > 0 && time < duration) times.push_back(time);
    };
    const auto& legs = smoother_.legs_;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const double next = i + 1 < legs.size() ? legs[i + 1].begins : infinity;
        add(legs[i].begins);
        add(std::min(legs[i].ends, next));
        if (legs[i].turn.by != 0) add(std::min(legs[i].turn.begins + smoother_.turnSeconds(), next));
    }
    for (const auto& absence : smoother_.absences_)
        add(absence.from);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

std::shared_ptr<const Poser> poseFeed(std::shared_ptr<const FeedTrajectory> trajectory) {
    return std::make_shared<FeedPoser>(std::move(trajectory));
}

} // namespace arcline::motion
