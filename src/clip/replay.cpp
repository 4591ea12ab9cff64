// Takes as a Motion, so that a clip's tracks share the clock, markers and API of a document's.
#include "base/text.hpp"
#include "clip/compose.hpp"
#include "clip/keyed_pattern.hpp"
#include "clip/probes.hpp"
#include "motion/emitter/emitter.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Moment;

motion::Timing timingOf(const std::vector<KeyedTrack>& keyedTracks) {
    const KeyedTrack& first = keyedTracks.front();
    motion::Timing timing{first.clock, first.markers};
    for (std::size_t copy = 1; copy < keyedTracks.size(); ++copy)
        timing.own.push_back({keyedTracks[copy].clock.duration, keyedTracks[copy].markers});
    std::vector<motion::Copy> copies(std::max(first.offsets.size(), keyedTracks.size()));
    for (std::size_t copy = 1; copy < copies.size(); ++copy)
        copies[copy].delay = keyedTracks.size() > 1 ? keyedTracks[copy].clock.start - first.clock.start
                                                    : static_cast<double>(copy) * first.interval;
    // A copy's entrance ends by its speed. Rounding must leave each marker on its side of that.
    for (std::size_t copy = 1; copy < keyedTracks.size() && first.clock.loopFrom > 0; ++copy) {
        const double stored = keyedTracks[copy].clock.loopFrom;
        copies[copy].speed = first.clock.loopFrom / stored;
        const double played = first.clock.loopFrom / copies[copy].speed;
        for (Marker& marker : timing.own[copy - 1].markers)
            marker.time = marker.time < stored ? std::min(marker.time, std::nextafter(played, -infinity))
                                               : std::max(marker.time, played);
    }
    for (std::size_t copy = 0; copy < copies.size(); ++copy)
        copies[copy].period = keyedTracks[std::min(copy, keyedTracks.size() - 1)].clock.period;
    const std::size_t count = copies.size();
    if (count > 1) timing.addCopies(std::make_shared<const motion::CopyLayout>(std::move(copies), count));
    return timing;
}

class Recording final : public motion::Trajectory, public motion::Poser {
public:
    Recording(std::vector<KeyedTrack> keyedTracks, std::span<const KeyedTrack> parts)
        : Trajectory(timingOf(keyedTracks)), keyedTracks_(std::move(keyedTracks)), parts_(parts) {}

    const KeyedTrack& keysOf(std::size_t copy) const {
        return keyedTracks_[std::min(copy, keyedTracks_.size() - 1)];
    }

    Pose pose(const Moment& moment) const override {
        return composedPose(keysOf(moment.copy), withinKeys(moment), parts_);
    }
    Vec3 place(const Moment& moment) const override {
        return composedPosition(keysOf(moment.copy), withinKeys(moment), parts_);
    }
    motion::State state(const Moment& moment) const override {
        const Pose now = pose(moment);
        return {now.position, now.velocity};
    }

    std::optional<Vec3> offsetOfCopy(std::size_t copy) const override {
        const KeyedTrack& keyed = keysOf(0);
        if (keyed.offsets.empty() || !keyed.steps.empty()) return std::nullopt;
        return keyed.offsets[copy] - keyed.offsets[0];
    }

    double length() const override {
        const motion::Clock& clock = timing().clock;
        double total = 0;
        Vec3 last = position(clock.start);
        for (const double time : probeTimes(clock.duration, breaks(0), 4096)) {
            const Vec3 next = position(clock.start + time);
            total += glm::distance(last, next);
            last = next;
        }
        return total + glm::distance(last, position(clock.end()));
    }

    std::vector<double> breaks(std::size_t copy) const override {
        std::vector<double> times;
        for (const Key& key : keysOf(copy).position().first) {
            if (times.empty() || key.time > times.back()) times.push_back(key.time);
        }
        return times;
    }

private:
    // A copy with keys of its own is their first.
    Moment withinKeys(Moment moment) const {
        if (keyedTracks_.size() > 1) moment.copy = 0;
        return moment;
    }

    std::vector<KeyedTrack> keyedTracks_;
    std::span<const KeyedTrack> parts_;
};

class RecordedChannels final : public motion::Channels {
public:
    explicit RecordedChannels(std::shared_ptr<const Recording> recording)
        : Channels({recording->keysOf(0).custom.begin(), recording->keysOf(0).custom.end()},
                   recording->keysOf(0).aspect > 0),
          recording_(std::move(recording)) {}

    Vec4 value(std::size_t channel, const Moment& moment) const override {
        return evaluate(recording_->keysOf(moment.copy).custom[channel].keys, moment.time).value;
    }
    motion::Lens lens(const Moment& moment) const override {
        const Pose pose = recording_->pose(moment);
        return {pose.fov, pose.size, pose.aspect};
    }
    std::vector<double> breaks(std::size_t channel, std::size_t copy) const override {
        std::vector<double> times;
        for (const Key& key : recording_->keysOf(copy).custom[channel].keys)
            times.push_back(key.time);
        return times;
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
    const doc::Facing* facing = track.traits().facing;
    return !facing || facing->mode == doc::Facing::Mode::Along;
}

} // namespace

std::string nameOf(const motion::Motion& motion, std::size_t copy) {
    return copy == 0 ? motion.track->name : concat(motion.track->name, "#", copy);
}

motion::Motion replay(std::vector<KeyedTrack> copies, std::span<const KeyedTrack> parts) {
    motion::Motion motion;
    motion.track = std::make_shared<doc::Track>(doc::Track{.name = copies.front().name});
    motion.anchor = copies.front().clock.start;
    motion.onlyDuring = copies.front().onlyDuring;
    motion.data = copies.front().data;
    if (copies.front().missile)
        motion.missile = std::make_shared<const MissileSettings>(*copies.front().missile);
    motion.tiedEnds = copies.front().tiedEnds;
    if (KeyedTrack& keyed = copies.front(); keyed.pattern) {
        addShots(keyed, parts);
        motion.trajectory = keyed.shots;
        motion.poser = keyed.shots;
        motion.channels = channelsOfShots(keyed);
        return motion;
    }
    const auto recording = std::make_shared<const Recording>(std::move(copies), parts);
    motion.trajectory = recording;
    motion.poser = recording;
    motion.channels = std::make_shared<const RecordedChannels>(recording);
    return motion;
}

FacingAxes steeringOf(const motion::Motion& motion) {
    if (const auto* recording = dynamic_cast<const Recording*>(motion.trajectory.get()))
        return recording->keysOf(0).facingAxes;
    if (motion.emitter() || !mayFaceTravel(*motion.track)) return {};
    if (leadsWith(motion, unitZ)) return {unitZ, unitY};
    return leadsWith(motion, unitX) ? FacingAxes{unitX, unitZ} : FacingAxes{};
}

} // namespace arcline::clip
