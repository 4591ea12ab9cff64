#include "clip/compose.hpp"

#include "curves/rotation.hpp"
#include "motion/emitter/emitter.hpp"

#include <algorithm>
#include <utility>

namespace arcline::clip {
namespace {

using motion::Moment;

Frame keyedFrame(const KeyedTrack& keyed, const Moment& moment) {
    const Sample sample = evaluate(keyed.position().first, moment.time, moment.side);
    const Vec3 offset = keyed.offsets.empty() ? Vec3(0) : keyed.offsets[moment.copy];
    return {Vec3(sample.value) + offset, Vec3(sample.rate) * moment.rate()};
}

double lagOf(const KeyedTrack& keyed, const Moment& moment) {
    return static_cast<double>(moment.copy) * keyed.interval;
}

Moment momentOfPart(const KeyedTrack& keyed, const Step& step, const Moment& moment,
                    std::span<const KeyedTrack> parts) {
    return parts[step.part].clock.at(step.time.byPass ? lagOf(keyed, moment) + step.time.of(moment.time)
                                                      : step.time.of(moment.scene));
}

Vec3 addedScale(const KeyedTrack& keyed, const Moment& moment, std::span<const KeyedTrack> parts) {
    Vec3 scale(1);
    for (const Step& step : keyed.steps) {
        if (step.kind != Step::Kind::Add || !step.actsAt(moment)) continue;
        for (const NamedChannel& channel : parts[step.part].channels) {
            if (channel.info->measure == Measure::Scale)
                scale *= Vec3(evaluate(channel.first, momentOfPart(keyed, step, moment, parts).time).value);
        }
    }
    return scale;
}

// What a carrier adds depends on how it turns, so the velocity is taken from the position a microsecond on.
Vec3 riddenVelocity(const KeyedTrack& keyed, const Moment& moment, std::span<const KeyedTrack> parts,
                    const Vec3& position) {
    motion::Clock clock = keyed.clock;
    clock.start += lagOf(keyed, moment);
    const auto towards = [&](double step) {
        Moment near = clock.at(moment.scene + step);
        near.copy = moment.copy;
        const double seconds = near.scene - moment.scene;
        return seconds == 0 ? Vec3(0) : (frameAt(keyed, near, parts).position - position) / seconds;
    };
    const double step = (moment.side == Side::Before) != moment.backward ? -1e-6 : 1e-6;
    const Vec3 velocity = towards(step);
    if (lengthSquared(velocity) < 1e6) return velocity;
    // So fast that it may be a jump, which the other side does not have.
    const Vec3 other = towards(-step);
    return lengthSquared(velocity) > 100 * lengthSquared(other) ? other : velocity;
}

} // namespace

bool Step::actsAt(const Moment& moment) const {
    const double probe = moment.time + (moment.side == Side::After ? slack : -slack);
    return probe >= from && probe < until;
}

void applyStep(const Step& step, const Frame& part, const Moment& moment, double duration, Frame& frame) {
    const auto roll = [&] {
        return step.roll ? rotationOf(step.roll->at(moment, duration).value) : noRotation;
    };
    const Quat axes = std::exchange(frame.axes, noRotation);
    switch (step.kind) {
    case Step::Kind::Look: {
        const Vec3 sight = part.position + part.rotation * step.offset - frame.position;
        if (const std::optional<Quat> look = motion::lookRotation(sight, step.flat))
            frame.rotation = *look * roll();
        break;
    }
    case Step::Kind::Spin:
        frame.rotation *= curves::fromEuler(step.spin * step.time.of(moment.elapsed));
        break;
    case Step::Kind::Place:
        frame = {step.turn * frame.position * step.factor + step.offset,
                 step.turn * frame.velocity * step.factor, step.turn * frame.rotation * step.twist};
        if (step.flat) frame.rotation = motion::flatRotation(frame.rotation * unitX);
        break;
    case Step::Kind::Ride:
        frame = {part.position + part.rotation * frame.position, part.rotation * frame.velocity,
                 part.rotation * frame.rotation};
        break;
    case Step::Kind::Axes: frame.axes = part.rotation; break;
    case Step::Kind::Add:
        frame.position += axes * part.position;
        frame.rotation = axes * part.rotation * glm::conjugate(axes) * frame.rotation;
        break;
    case Step::Kind::Turn: frame.rotation *= roll(); break;
    case Step::Kind::Shift: {
        const Sample shift = step.shift ? step.shift->at(moment, duration) : Sample{};
        frame = {frame.position + Vec3(shift.value), frame.velocity + Vec3(shift.rate) * moment.rate(),
                 frame.rotation * roll()};
    }
    }
}

Frame frameAt(const KeyedTrack& keyed, const Moment& moment, std::span<const KeyedTrack> parts) {
    if (keyed.shots) {
        const Pose pose = keyed.shots->pose(moment);
        return {pose.position, pose.velocity, pose.rotation};
    }
    Frame frame = keyedFrame(keyed, moment);
    if (keyed.channels.size() > 1 && keyed.channels[1].info->measure == Measure::Rotation)
        frame.rotation = rotationOf(keyed.channels[1].at(moment, keyed.clock.duration).value);
    for (const Step& step : keyed.steps) {
        if (!step.actsAt(moment)) continue;
        const Frame part = step.readsPart()
                               ? frameAt(parts[step.part], momentOfPart(keyed, step, moment, parts), parts)
                               : Frame{};
        applyStep(step, part, moment, keyed.clock.duration, frame);
    }
    return frame;
}

Vec3 composedPosition(const KeyedTrack& keyed, const Moment& moment, std::span<const KeyedTrack> parts) {
    return (keyed.steps.empty() ? keyedFrame(keyed, moment) : frameAt(keyed, moment, parts)).position;
}

Pose composedPose(const KeyedTrack& keyed, const Moment& moment, std::span<const KeyedTrack> parts) {
    const Frame frame = frameAt(keyed, moment, parts);
    Pose pose{frame.position, frame.velocity, frame.rotation};
    pose.aspect = keyed.aspect;
    for (const NamedChannel& channel : std::span(keyed.channels).subspan(1)) {
        if (channel.info->measure != Measure::Rotation)
            channel.info->set(pose, evaluate(channel.first, moment.time).value);
    }
    if (moment.resting) pose.gait = Gait::Idle;
    pose.scale *= addedScale(keyed, moment, parts);
    const auto isMoved = [](const Step& step) {
        return step.kind == Step::Kind::Ride || step.kind == Step::Kind::Add;
    };
    if (std::ranges::any_of(keyed.steps, isMoved))
        pose.velocity = riddenVelocity(keyed, moment, parts, frame.position);
    pose.visible = (std::ranges::upper_bound(keyed.hidden, moment.time) - keyed.hidden.begin()) % 2 == 0;
    return pose;
}

} // namespace arcline::clip
