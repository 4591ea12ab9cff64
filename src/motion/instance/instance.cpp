#include "motion/instance/instance.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "motion/core/facing.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>

namespace arcline::motion {
namespace {

const Placement unmoved;

// How fast a point fixed in the carrier's frame swings round with it.
Vec3 swingOf(const Site& carrier, double time, const Quat& rotation, const Vec3& point) {
    // At the end of the carrier's pass, velocity means just before.
    const Moment theirs = carrier.trajectory->timing().clock.at(time);
    const double first = (theirs.side == Side::Before) != theirs.backward ? -1e-6 : 1e-6;
    for (const double step : {first, -first}) {
        const Quat near = carrier.pose(time + step, false).rotation;
        // More than this in a microsecond is a corner's jump, not a turn.
        if (curves::angleBetween(rotation, near) < 1e-3) return (near * point - rotation * point) / step;
    }
    return Vec3(0);
}

class InstancePoser final : public Poser {
public:
    InstancePoser(std::shared_ptr<const InstanceTrajectory> trajectory, std::shared_ptr<const Poser> source,
                  bool flat)
        : trajectory_(std::move(trajectory)), source_(std::move(source)), flat_(flat) {}

    Pose pose(const Moment& moment) const override {
        return trajectory_->placed(source_->pose(trajectory_->sourceMoment(moment)), moment, flat_);
    }
    bool onlyMovesAndTurns() const override { return source_->onlyMovesAndTurns(); }
    std::shared_ptr<const Poser> source() const override { return source_; }

private:
    std::shared_ptr<const InstanceTrajectory> trajectory_;
    std::shared_ptr<const Poser> source_;
    bool flat_;
};

} // namespace

Expected<Timing> instanceTiming(const doc::Track& track, double anchor, const Timing& source) {
    for (const doc::Marker& marker : track.markers) {
        if (std::ranges::find(source.markers, marker.name, &Marker::name) != source.markers.end())
            return Failure{
                Message("its source has a marker named {0} too. Rename one of them", inQuotes(marker.name))};
    }
    const double scale = std::get<doc::Instance>(track.body).timeScale;
    const auto adopt = [&](std::vector<Marker>& markers, double& duration) {
        duration /= scale;
        for (Marker& marker : markers)
            marker.time /= scale;
        if (std::get<doc::Instance>(track.body).reverse) {
            std::ranges::reverse(markers);
            for (Marker& marker : markers)
                marker.time = duration - marker.time;
        }
        for (const doc::Marker& marker : track.markers)
            markers.push_back(
                {marker.name, marker.time.value_or(0) + marker.offset, printJsonLine(marker.data)});
        sortByTime(markers);
    };
    Timing timing = source;
    timing.clock.start = track.end ? anchor - source.clock.duration / scale : anchor;
    // Backwards, an entrance comes last, so the whole pass loops.
    timing.clock.loopFrom = std::get<doc::Instance>(track.body).reverse ? 0 : source.clock.loopFrom / scale;
    timing.clock.period /= scale;
    if (timing.layout && scale != 1)
        timing.layout = std::make_shared<const CopyLayout>(timing.layout->faster(scale));
    adopt(timing.markers, timing.clock.duration);
    for (Timing::Own& own : timing.own)
        adopt(own.markers, own.duration);
    return timing;
}

InstanceTrajectory::InstanceTrajectory(Timing timing, const doc::Instance& instance,
                                       std::shared_ptr<const Trajectory> source, Site carrier)
    : Trajectory(std::move(timing)), instance_(instance), turn_(curves::fromEuler(instance.rotation)),
      source_(std::move(source)), carrier_(std::move(carrier)) {
    if (instance.mirror) mirror_[static_cast<int>(*instance.mirror)] = -1;
}

Moment InstanceTrajectory::sourceMoment(Moment moment) const {
    const Clock theirs = source_->timing().clockOf(moment.copy);
    const double scale = instance_.timeScale;
    if (scale != 1) {
        const bool atEnd = moment.time >= timing().clockOf(moment.copy).duration;
        moment.time = atEnd ? theirs.duration : std::min(moment.time * scale, theirs.duration);
        moment.elapsed *= scale;
        moment.beyond *= scale;
    }
    if (moment.placed) {
        // It replays a look as that was made, wherever a sequence moves it.
        moment.placed = &unmoved;
        moment.sceneRate /= scale;
    } else if (!instance_.reverse) {
        moment.scene = scale * moment.scene + (source_->timing().clock.start - scale * timing().clock.start);
    }
    if (!instance_.reverse) return moment;
    moment.time = theirs.duration - moment.time;
    moment.side = opposite(moment.side);
    moment.backward = !moment.backward;
    moment.beyond = 0;
    moment.elapsed = theirs.duration - moment.elapsed;
    if (moment.placed) return moment;
    moment.scene = theirs.start + moment.time;
    moment.sceneRate = moment.rate();
    return moment;
}

Pose InstanceTrajectory::placed(Pose pose, const Moment& moment, bool flat) const {
    if (instance_.mirror && flat) {
        pose.rotation = flatRotation(mirror_ * (pose.rotation * unitX));
    } else if (instance_.mirror) {
        // Facing and up are mirrored; right is then their cross product, which is the mirrored one negated.
        pose.rotation = curves::fromForwardAndRight(mirror_ * (pose.rotation * unitZ),
                                                    -mirror_ * (pose.rotation * unitX));
    }
    pose.position = turn_ * (mirror_ * pose.position) + instance_.offset;
    pose.velocity = turn_ * (mirror_ * pose.velocity) * instance_.timeScale;
    pose.rotation = flat ? flatRotation(turn_ * (pose.rotation * unitX)) : turn_ * pose.rotation;
    if (!carrier_.moves()) return pose;
    const Pose frame = carrier_.pose(moment.scene, moment.needsVelocity);
    if (moment.needsVelocity) {
        const Vec3 carried = frame.velocity + swingOf(carrier_, moment.scene, frame.rotation, pose.position);
        pose.velocity = frame.rotation * pose.velocity + carried * moment.sceneRate;
    }
    pose.position = frame.position + frame.rotation * pose.position;
    pose.rotation = frame.rotation * pose.rotation;
    return pose;
}

State InstanceTrajectory::state(const Moment& moment) const {
    const State state = source_->state(sourceMoment(moment));
    const Pose pose = placed({state.position, state.velocity}, moment, false);
    return {pose.position, pose.velocity};
}

Vec3 InstanceTrajectory::place(const Moment& moment) const {
    const Vec3 own = turn_ * (mirror_ * source_->place(sourceMoment(moment))) + instance_.offset;
    if (!carrier_.moves()) return own;
    const Pose frame = carrier_.pose(moment.scene, false);
    return frame.position + frame.rotation * own;
}

double InstanceTrajectory::length() const {
    if (!carrier_.moves()) return source_->length();
    constexpr int steps = 16'384;
    const Clock& clock = timing().clock;
    double total = 0;
    Vec3 last = position(clock.start);
    for (int step = 1; step <= steps; ++step) {
        const Vec3 next = position(clock.start + clock.duration * step / steps);
        total += glm::distance(last, next);
        last = next;
    }
    return total;
}

std::vector<double> InstanceTrajectory::breaks(std::size_t copy) const {
    return ownTimes(source_->breaks(copy), copy);
}

std::vector<double> InstanceTrajectory::jumps() const {
    return ownTimes(source_->jumps(), 0);
}

std::vector<double> InstanceTrajectory::ownTimes(std::vector<double> times, std::size_t copy) const {
    for (double& time : times)
        time /= instance_.timeScale;
    if (!instance_.reverse) return times;
    std::ranges::reverse(times);
    for (double& time : times)
        time = timing().clockOf(copy).duration - time;
    return times;
}

std::shared_ptr<const Poser> poseInstance(std::shared_ptr<const InstanceTrajectory> trajectory,
                                          std::shared_ptr<const Poser> source, bool flat) {
    return std::make_shared<InstancePoser>(std::move(trajectory), std::move(source), flat);
}

} // namespace arcline::motion
