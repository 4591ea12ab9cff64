// Takes as a Motion, so that a clip's tracks share the clock, markers and API of a document's.
#include "clip/probes.hpp"
#include "clip/take.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Moment;

motion::Timing timingOf(const std::vector<Take>& takes) {
    const Take& first = takes.front();
    motion::Timing timing{first.clock, first.markers, std::max(first.offsets.size(), takes.size()),
                          takes.size() > 1 ? takes[1].clock.start - first.clock.start : first.interval};
    for (std::size_t copy = 1; copy < takes.size(); ++copy)
        timing.own.push_back({takes[copy].clock.duration, takes[copy].markers});
    return timing;
}

class Recording final : public motion::Trajectory {
public:
    explicit Recording(std::vector<Take> takes) : Trajectory(timingOf(takes)), takes_(std::move(takes)) {}

    const Take& take(std::size_t copy) const { return takes_[std::min(copy, takes_.size() - 1)]; }

    motion::State state(const Moment& moment) const override {
        const Take& own = take(moment.copy);
        const Sample sample = evaluate(own.position, moment.time, moment.side);
        const Vec3 offset = own.offsets.empty() ? Vec3(0) : own.offsets[moment.copy];
        return {Vec3(sample.value) + offset, Vec3(sample.rate) * moment.rate()};
    }

    double length() const override {
        const std::vector<double> times = probeTimes(timing().clock.duration, breaks(0), 4096);
        double total = 0;
        Vec4 last = take(0).position.front().value;
        for (const double time : times) {
            const Vec4 next = evaluate(take(0).position, time).value;
            total += glm::distance(last, next);
            last = next;
        }
        return total + glm::distance(last, take(0).position.back().value);
    }

    std::vector<double> breaks(std::size_t copy) const override {
        std::vector<double> times;
        for (const Key& key : take(copy).position) {
            if (times.empty() || key.time > times.back()) times.push_back(key.time);
        }
        return times;
    }

private:
    std::vector<Take> takes_;
};

Quat rotationAt(const Take& take, const Moment& moment) {
    if (moment.backward && !take.rotationBack.empty())
        return rotationOf(evaluate(take.rotationBack, take.clock.duration - moment.time).value);
    const bool again = moment.lapped && !moment.backward && !take.rotationAgain.empty();
    const Channel& channel = again ? take.rotationAgain : take.rotation;
    return channel.empty() ? noRotation : rotationOf(evaluate(channel, moment.time, moment.side).value);
}

class RecordedPoser final : public motion::Poser {
public:
    explicit RecordedPoser(std::shared_ptr<const Recording> recording) : recording_(std::move(recording)) {}

    Pose pose(const Moment& moment) const override {
        const Take& take = recording_->take(moment.copy);
        const motion::State state = recording_->state(moment);
        Pose pose{state.position, state.velocity, rotationAt(take, moment)};
        if (!take.scale.empty()) pose.scale = Vec3(evaluate(take.scale, moment.time, moment.side).value);
        if (!take.size.empty()) pose.size = evaluate(take.size, moment.time, moment.side).value.x;
        pose.visible = (std::ranges::upper_bound(take.hidden, moment.time) - take.hidden.begin()) % 2 == 0;
        return pose;
    }

private:
    std::shared_ptr<const Recording> recording_;
};

bool leadsWith(const motion::Motion& motion, const Vec3& front) {
    constexpr int probes = 32;
    int moving = 0;
    for (int i = 0; i < probes; ++i) {
        const Pose pose = motion.pose(motion.clock().start + motion.clock().duration * jittered(i, probes));
        if (pose.velocity == Vec3(0)) continue;
        if (glm::dot(pose.rotation * front, directionOr(pose.velocity, front)) < 1 - 1e-6) return false;
        ++moving;
    }
    return moving > 0;
}

// A fixed facing cannot be told by its poses when the travel happens to run the same way.
bool mayFaceTravel(const doc::Track& track) {
    return std::visit(
        [](const auto& body) {
            if constexpr (requires { body.facing.mode; }) return body.facing.mode == doc::Facing::Mode::Along;
            return true;
        },
        track.body);
}

} // namespace

motion::Motion replay(std::vector<Take> copies) {
    motion::Motion motion;
    motion.track = std::make_shared<doc::Track>(doc::Track{.name = copies.front().name});
    motion.anchor = copies.front().clock.start;
    motion.onlyDuring = copies.front().onlyDuring;
    motion.data = copies.front().data;
    auto recording = std::make_shared<const Recording>(std::move(copies));
    motion.trajectory = recording;
    motion.poser = std::make_shared<RecordedPoser>(std::move(recording));
    return motion;
}

Steering steeringOf(const motion::Motion& motion) {
    if (const auto* recording = dynamic_cast<const Recording*>(motion.trajectory.get()))
        return recording->take(0).steering;
    if (!mayFaceTravel(*motion.track)) return {};
    if (leadsWith(motion, unitZ)) return {unitZ, unitY};
    return leadsWith(motion, unitX) ? Steering{unitX, unitZ} : Steering{};
}

} // namespace arcline::clip
