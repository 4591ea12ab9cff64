#include "clip/keyed_pattern.hpp"

#include "clip/compose.hpp"
#include "motion/emitter/emitter.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Moment;

class KeyedWay final : public motion::ShotWay {
public:
    KeyedWay(std::vector<KeyedTrack> shapes, std::vector<KeyedTrack> sways,
             std::span<const motion::PatternShot> shots)
        : shapes_(std::move(shapes)), sways_(std::move(sways)), shots_(shots) {}

    const KeyedTrack& shapeOf(std::size_t shot) const { return shapes_[shots_[shot].shape]; }
    Moment inKeys(const Moment& moment) const {
        return {
            .time = moment.time * shots_[moment.copy].speed, .side = moment.side, .resting = moment.resting};
    }

    Vec3 place(const Moment& moment) const override {
        return composedPosition(shapeOf(moment.copy), inKeys(moment), {});
    }
    Pose pose(const Moment& moment) const override { return poseIn(shapes_, moment); }
    bool onlyMovesAndTurns() const override { return false; }
    std::vector<double> breaks(std::size_t shot) const override {
        std::vector<double> times{0};
        for (const Key& key : shapeOf(shot).position().first) {
            if (const double time = key.time / shots_[shot].speed; time > times.back()) times.push_back(time);
        }
        return motion::cutOff(std::move(times), shots_[shot].whole);
    }
    bool sways() const override { return !sways_.empty(); }
    motion::Effect sway(const Moment& moment) const override {
        const Pose pose = poseIn(sways_, moment);
        return {pose.position, pose.velocity, pose.rotation};
    }

private:
    Pose poseIn(std::span<const KeyedTrack> keys, const Moment& moment) const {
        const motion::PatternShot& shot = shots_[moment.copy];
        Pose pose = composedPose(keys[shot.shape], inKeys(moment), {});
        pose.velocity *= shot.speed;
        return pose;
    }

    std::vector<KeyedTrack> shapes_;
    std::vector<KeyedTrack> sways_;
    std::span<const motion::PatternShot> shots_; // The pattern's, which owns this.
};

class KeyedShotChannels final : public motion::Channels {
public:
    KeyedShotChannels(const KeyedTrack& keyed, const KeyedWay& way)
        : Channels({keyed.custom.begin(), keyed.custom.end()}, false), shots_(keyed.shots), way_(way) {}

    Vec4 value(std::size_t channel, const Moment& moment) const override {
        return evaluate(way_.shapeOf(moment.copy).custom[channel].keys, way_.inKeys(moment).time).value;
    }
    motion::Lens lens(const Moment& /*moment*/) const override { return {}; }
    std::vector<double> breaks(std::size_t /*channel*/, std::size_t /*copy*/) const override { return {}; }

private:
    std::shared_ptr<const motion::EmitterTrajectory> shots_; // Keeps the way.
    const KeyedWay& way_;
};

// A part as a place, without a copy of its keys.
class PartAsPlace final : public motion::Trajectory, public motion::Poser {
public:
    PartAsPlace(const KeyedTrack& part, std::span<const KeyedTrack> parts)
        : Trajectory({part.clock}), part_(part), parts_(parts) {}

    Pose pose(const Moment& moment) const override {
        const Frame frame = frameAt(part_, moment, parts_);
        return {frame.position, frame.velocity, frame.rotation};
    }
    motion::State state(const Moment& moment) const override { return {pose(moment).position}; }
    double length() const override { return 0; }
    std::vector<double> breaks(std::size_t /*copy*/) const override { return {}; }

private:
    const KeyedTrack& part_;
    std::span<const KeyedTrack> parts_;
};

motion::Site siteOfPart(std::size_t index, const Vec3& offset, std::span<const KeyedTrack> parts) {
    if (parts[index].shots) return {offset, parts[index].shots, parts[index].shots};
    const auto place = std::make_shared<const PartAsPlace>(parts[index], parts);
    return {offset, place, place};
}

Vec3 rowOf(const KeyedPlace& place, std::size_t burst) {
    return {place.axes[0].at(burst), place.axes[1].at(burst), place.axes[2].at(burst)};
}

void addBursts(motion::Pattern& pattern, const KeyedPattern& keys, double start) {
    const auto lastSource =
        static_cast<double>(pattern.sources.size() > 1 ? pattern.sources.size() - 1 : 1e9);
    for (std::size_t index = 0; index < keys.bursts; ++index) {
        motion::Burst burst{.time = start + keys.time.at(index),
                            .period = keys.period.at(index),
                            .aiming = {rowOf(keys.from, index), keys.aim ? rowOf(*keys.aim, index) : Vec3(0),
                                       toRadians(keys.facing.at(index))},
                            .source = static_cast<std::uint32_t>(std::min(keys.source.at(index), lastSource)),
                            .shown = keys.hidden.at(index) == 0};
        burst.aiming = pattern.read(burst, burst.time);
        burst.bearing = pattern.bearingOf(burst.aiming);
        pattern.bursts.push_back(burst);
    }
}

} // namespace

void addShots(KeyedTrack& keyed, std::span<const KeyedTrack> parts) {
    KeyedPattern& keys = *keyed.pattern;
    motion::Pattern pattern;
    pattern.compass = motion::Compass::of(keys.flat);
    pattern.count = keys.count;

    pattern.aims = keys.aim.has_value();
    pattern.tilts = keys.tilt;
    pattern.relative = keys.relative;
    for (const Step& step : keyed.steps)
        pattern.conversion = {step.factor, step.turn, step.twist, step.offset};
    for (std::size_t i = 0; keys.from.part && i < keys.from.parts; ++i)
        pattern.sources.push_back(siteOfPart(*keys.from.part + i, keys.from.offset, parts));
    if (keys.aim && keys.aim->part) pattern.aim = siteOfPart(*keys.aim->part, keys.aim->offset, parts);
    pattern.rereads = !pattern.sources.empty() || pattern.aim.moves();
    addBursts(pattern, keys, keyed.clock.start);

    std::vector<KeyedTrack> shapes = std::move(keys.shapes);
    KeyedTrack& first = *shapes.insert(shapes.begin(), keyed);
    first.pattern.reset();
    first.steps.clear();
    first.offsets.clear();
    // Numbered again in the order of their first shots, so that each has one.
    std::vector<std::optional<std::uint32_t>> numbers(shapes.size());
    std::vector<KeyedTrack> used;
    std::vector<KeyedTrack> sways;
    pattern.shapes.clear();
    for (std::size_t index = 0; index < keys.bursts * keys.count; ++index) {
        const auto shape =
            static_cast<std::size_t>(std::min(keys.shape.at(index), static_cast<double>(shapes.size() - 1)));
        if (!numbers[shape]) {
            numbers[shape] = static_cast<std::uint32_t>(used.size());
            pattern.shapes.push_back(index);
            pattern.markers.push_back(shapes[shape].markers);
            used.push_back(std::move(shapes[shape]));
            if (!keys.sways.empty()) sways.push_back(std::move(keys.sways[shape]));
        }
        const double speed = keys.speed.at(index, 1);
        const double whole = used[*numbers[shape]].clock.duration / speed;
        pattern.shots.push_back({{toRadians(keys.heading.at(index)), toRadians(keys.pitch.at(index))},
                                 speed,
                                 whole,
                                 std::min(keys.life.at(index, whole), whole),
                                 *numbers[shape]});
    }
    pattern.way = std::make_shared<KeyedWay>(std::move(used), std::move(sways), pattern.shots);
    motion::Timing timing = pattern.timing();
    std::ranges::find(timing.markers, doc::doneMarker, &Marker::name)->time = keys.done;
    motion::sortByTime(timing.markers);
    keyed.clock = timing.clock;
    keyed.steps.clear();
    keyed.shots = std::make_shared<const motion::EmitterTrajectory>(std::move(timing), std::move(pattern));
}

std::shared_ptr<const motion::Channels> channelsOfShots(const KeyedTrack& keyed) {
    return std::make_shared<KeyedShotChannels>(keyed,
                                               static_cast<const KeyedWay&>(*keyed.shots->pattern().way));
}

} // namespace arcline::clip
