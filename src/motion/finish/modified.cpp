// Compiled alone: a pose runs through here, and in a batch g++ inlines less of it.
#include "motion/finish/modified.hpp"

namespace arcline::motion {
namespace {

using On = doc::Modifier::On;

class ModifiedPoser final : public Poser {
public:
    ModifiedPoser(std::shared_ptr<const ModifiedTrajectory> trajectory, std::shared_ptr<const Poser> base)
        : trajectory_(std::move(trajectory)), base_(std::move(base)) {}

    Pose pose(const Moment& moment) const override {
        Pose pose = base_->pose(moment);
        trajectory_->modify(pose, moment);
        return pose;
    }
    bool onlyMovesAndTurns() const override { return !trajectory_->scales() && base_->onlyMovesAndTurns(); }
    std::shared_ptr<const Poser> source() const override { return base_; }

private:
    std::shared_ptr<const ModifiedTrajectory> trajectory_;
    std::shared_ptr<const Poser> base_;
};

State sumOf(const State& a, const State& b) {
    return {a.position + b.position, a.velocity + b.velocity};
}

} // namespace

ModifiedTrajectory::ModifiedTrajectory(std::shared_ptr<const Trajectory> base,
                                       std::span<const doc::Modifier> modifiers, std::optional<OwnAxes> axes,
                                       bool flat)
    : Trajectory(base->timing()), base_(std::move(base)), axes_(std::move(axes)), flat_(flat) {
    for (const doc::Modifier& modifier : modifiers) {
        if (!modifier.acts()) continue;
        ++count_;
        movesAlongAxes_ |= modifier.on == On::Position && modifier.usesOwnAxes();
        (modifier.usesOwnAxes() ? turnsAboutAxes_ : turnsInWorld_) |= modifier.on == On::Rotation;
        steers_ |= modifier.steersTravel() && axes_ && axes_->canSteer();
        scales_ |= modifier.on == On::Scale;
        differsByCopy_ |= modifier.type == doc::Modifier::Type::Noise || modifier.phaseStep != 0;
    }
    for (std::size_t pass = 0; pass <= timing().own.size(); ++pass) {
        for (const doc::Modifier& modifier : modifiers) {
            if (modifier.acts())
                entries_.push_back({TimedModifier(modifier, timing(), timing().copyOfPass(pass)), modifier.on,
                                    modifier.usesOwnAxes(), modifier.steers});
        }
    }
}

template <class Test>
ModifiedTrajectory::Swings ModifiedTrajectory::swingsAt(const Moment& moment, Test counts) const {
    Swings swings;
    for (const Entry& entry : entriesOf(moment.copy)) {
        if (!counts(entry)) continue;
        State& sum = entry.own ? swings.own : swings.world;
        sum = sumOf(sum, entry.timed.at(moment));
    }
    return swings;
}

State ModifiedTrajectory::alongAxes(const State& swing, const Moment& moment) const {
    const AxesCurve::Turning axes = axes_->at(moment);
    const Vec3 offset = axes.rotation * swing.position;
    return {offset, axes.rotation * swing.velocity + glm::cross(axes.spin, offset)};
}

Quat ModifiedTrajectory::frameAt(const Moment& moment) const {
    Moment quick = moment;
    quick.needsVelocity = false;
    return frame()->poser->pose(quick).rotation;
}

Quat ModifiedTrajectory::axesAt(const Moment& moment) const {
    return axes_ ? (frame() ? frameAt(moment) : noRotation) * axes_->at(moment).rotation : noRotation;
}

State ModifiedTrajectory::outOfFrame(const State& offset, const Quat& rotation, const Moment& moment) const {
    State turned{rotation * offset.position, rotation * offset.velocity};
    if (!moment.needsVelocity) return turned;
    const double step = (moment.side == Side::Before) != moment.backward && !moment.resting ? -1e-6 : 1e-6;
    Moment near = moment;
    near.time = std::clamp(moment.time + step * moment.rate(), 0.0, timing().clockOf(moment.copy).duration);
    near.scene += step * moment.sceneRate;
    const Quat next = frameAt(near);
    // More than this in a microsecond is a jump, not a turn.
    if (curves::angleBetween(rotation, next) < 1e-3)
        turned.velocity += (next * offset.position - turned.position) / step;
    return turned;
}

State ModifiedTrajectory::offsetAt(const Moment& moment) const {
    const Swings swings = swingsAt(moment, [](const Entry& entry) { return entry.on == On::Position; });
    if (!movesAlongAxes_) return swings.world;
    const State own = alongAxes(swings.own, moment);
    return sumOf(swings.world, frame() ? outOfFrame(own, frameAt(moment), moment) : own);
}

Quat ModifiedTrajectory::turnOf(const Moment& moment, bool own) const {
    const Swings swings =
        swingsAt(moment, [own](const Entry& entry) { return entry.on == On::Rotation && entry.own == own; });
    const Vec3 degrees = swings.world.position + swings.own.position;
    return curves::fromEuler(flat_ ? unitZ * degrees.z : degrees);
}

std::optional<Quat> ModifiedTrajectory::steeringAt(const Moment& moment) const {
    const Swings swings =
        swingsAt(moment, [](const Entry& entry) { return entry.on == On::Position && entry.steers; });
    return axes_->steering(moment, alongAxes(swings.own, moment).velocity, swings.world.velocity);
}

Quat ModifiedTrajectory::turnInFrame(const Moment& moment) const {
    Quat turn = noRotation;
    if (turnsAboutAxes_) {
        const Quat axes = axes_->at(moment).rotation;
        turn = axes * turnOf(moment, true) * glm::conjugate(axes);
    }
    if (!steers_) return turn;
    // At rest it faces as it set off, or as it arrived.
    Moment moving = moment;
    moving.needsVelocity = true; // Or that of a carrier would be left out.
    if (std::exchange(moving.resting, false)) moving.beyond = 0;
    if (const std::optional<Quat> steered = steeringAt(moving)) return *steered * turn;
    // At the instant at which a swing turns round, it faces as it does just beside that.
    moving.time = std::clamp(moving.time + (moving.side == Side::After ? 1e-4 : -1e-4), 0.0,
                             timing().clockOf(moving.copy).duration);
    return steeringAt(moving).value_or(noRotation) * turn;
}

Vec3 ModifiedTrajectory::scaleAt(const Moment& moment) const {
    return 1.0 + swingsAt(moment, [](const Entry& entry) { return entry.on == On::Scale; }).world.position;
}

void ModifiedTrajectory::modify(Pose& pose, const Moment& moment) const {
    const State offset = offsetAt(moment);
    pose.position += offset.position;
    pose.velocity += offset.velocity;
    if (turnsAboutAxes_ || steers_) {
        const Quat turn = turnInFrame(moment);
        const Quat rotation = frame() ? frameAt(moment) : noRotation;
        pose.rotation = (frame() ? rotation * turn * glm::conjugate(rotation) : turn) * pose.rotation;
    }
    if (turnsInWorld_) pose.rotation = turnOf(moment, false) * pose.rotation;
    if (scales_) pose.scale *= scaleAt(moment);
}

Effect ModifiedTrajectory::inFrame(const Moment& moment) const {
    if (!axes_) return {};
    const State offset = alongAxes(
        swingsAt(moment, [](const Entry& entry) { return entry.on == On::Position && entry.own; }).own,
        moment);
    return {offset.position, offset.velocity, turnInFrame(moment)};
}

Effect ModifiedTrajectory::inWorld(const Moment& moment) const {
    const State offset =
        swingsAt(moment, [](const Entry& entry) { return entry.on == On::Position && !entry.own; }).world;
    return {offset.position, offset.velocity, turnsInWorld_ ? turnOf(moment, false) : noRotation,
            scaleAt(moment)};
}

State ModifiedTrajectory::state(const Moment& moment) const {
    return sumOf(base_->state(moment), offsetAt(moment));
}

Vec3 ModifiedTrajectory::place(const Moment& moment) const {
    Moment quick = moment;
    quick.needsVelocity = false;
    return base_->place(moment) + offsetAt(quick).position;
}

// Gauss's rule of three points, on parts of each smooth piece.
double ModifiedTrajectory::length() const {
    if (std::ranges::count(entriesOf(0), On::Position, &Entry::on) == 0) return base_->length();
    const std::vector<double> times = breaks(0);
    const int parts = std::max(2048 / static_cast<int>(times.size()), 4);
    const auto speedAt = [&](double time) {
        return glm::length(state(timing().clock.at(timing().clock.start + time)).velocity);
    };
    double total = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        const double width = (times[i] - times[i - 1]) / parts;
        const double aside = width * std::sqrt(0.15);
        for (int part = 0; part < parts; ++part) {
            const double middle = times[i - 1] + (part + 0.5) * width;
            total +=
                width * (8 * speedAt(middle) + 5 * (speedAt(middle - aside) + speedAt(middle + aside))) / 18;
        }
    }
    return total;
}

std::vector<double> ModifiedTrajectory::breaks(std::size_t copy) const {
    std::vector<double> times = base_->breaks(copy);
    for (const Entry& entry : entriesOf(copy))
        entry.timed.addBreaks(times);
    std::ranges::sort(times);
    const double duration = times.back();
    times.erase(std::unique(times.begin(), times.end(), [](double a, double b) { return b - a < 1e-12 * b; }),
                times.end());
    times.back() = duration;
    return times;
}

std::vector<double> ModifiedTrajectory::breaksBeyond(std::size_t copy) const {
    std::vector<double> times;
    for (const Entry& entry : entriesOf(copy))
        entry.timed.addBreaksBeyond(times);
    return times;
}

Activity ModifiedTrajectory::activity(std::size_t copy) const {
    const Clock clock = timing().clockOf(copy);
    Activity all{0, clock.loops() ? clock.loopFrom : clock.duration};
    for (const Entry& entry : entriesOf(copy)) {
        const Activity own = entry.timed.activity();
        all = {std::min(all.from, own.from), std::max(all.until, own.until)};
    }
    return all;
}

std::shared_ptr<const Poser> poseModified(std::shared_ptr<const ModifiedTrajectory> trajectory,
                                          std::shared_ptr<const Poser> base) {
    return std::make_shared<ModifiedPoser>(std::move(trajectory), std::move(base));
}

} // namespace arcline::motion
