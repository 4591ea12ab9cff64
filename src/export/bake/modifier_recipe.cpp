#include "export/bake/modifier_recipe.hpp"

#include "export/bake/motion_span.hpp"
#include "motion/core/rhythm.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Effect;
using motion::Moment;

// Its position, rotation and scale are what is added.
class AddedMotion final : public motion::Trajectory, public motion::Poser {
public:
    AddedMotion(EffectAt effect, std::shared_ptr<const motion::Trajectory> owner, std::size_t copy,
                const motion::Clock& clock)
        : Trajectory({clock}), effect_(std::move(effect)), owner_(std::move(owner)), copy_(copy) {}

    motion::State state(const Moment& moment) const override {
        const Effect effect = effectAt(moment);
        return {effect.offset, effect.velocity};
    }
    Pose pose(const Moment& moment) const override {
        const Effect effect = effectAt(moment);
        return {effect.offset, effect.velocity, effect.turn, effect.scale};
    }
    double length() const override { return 0; }
    std::vector<double> breaks(std::size_t /*copy*/) const override {
        motion::Motion owner;
        owner.trajectory = owner_;
        const motion::Clock& clock = timing().clock;
        Budget budget;
        std::vector<double> times =
            MotionSpan(owner, copy_, clock.start, clock.duration, budget).position().hints;
        if (times.back() < clock.duration) times.push_back(clock.duration);
        return times;
    }

private:
    Effect effectAt(const Moment& moment) const {
        return effect_(owner_->timing().at(timing().clock.start + moment.time, copy_));
    }

    EffectAt effect_;
    std::shared_ptr<const motion::Trajectory> owner_;
    std::size_t copy_;
};

} // namespace

motion::Clock clockOfModifiers(const motion::Site& site, std::size_t copy) {
    motion::Motion owner;
    owner.trajectory = site.trajectory;
    const motion::Clock clock = owner.timing().clockOf(copy);
    const motion::Rhythm added =
        combined(motion::rhythmOfModifiers(owner, copy), motion::rhythmOf(owner.timing(), copy));
    const double lead = clock.start - added.from;
    if (!clock.loops()) return {added.from, lead + clock.duration + std::max(added.until - clock.end(), 0.0)};
    // The loop begins with a cycle of the track's, so that a jump at their seams is the same jump.
    const double cycles = std::ceil((added.until - clock.start - clock.loopFrom) / clock.cycle() - 1e-9);
    const double entrance = lead + clock.loopFrom + std::max(cycles, 0.0) * clock.cycle();
    return {added.from, entrance + clock.cycle(), Loop::Repeat, entrance};
}

EffectAt seenFromOutside(EffectAt effect, const motion::Parts& parts, std::size_t levels) {
    for (const motion::Parts::Level& level : std::span(parts.levels).last(levels)) {
        effect = [inner = std::move(effect), instance = level.instance](const Moment& moment) {
            Effect seen = inner(instance->sourceMoment(moment));
            seen.velocity *= instance->instance().timeScale;
            return seen;
        };
    }
    return effect;
}

motion::Site seenFromOutside(motion::Site axes, const motion::Parts& parts, std::size_t levels) {
    for (const auto& [instance, carrier] : std::span(parts.levels).last(axes.moves() ? levels : 0)) {
        const doc::Instance& how = instance->instance();
        const auto timed = std::make_shared<const motion::InstanceTrajectory>(
            instance->timing(), doc::Instance{.reverse = how.reverse, .timeScale = how.timeScale},
            axes.trajectory, motion::Site{});
        axes = {Vec3(0), timed, motion::poseInstance(timed, axes.poser, false)};
    }
    return axes;
}

std::vector<PlannedStep> withAxesSteps(std::vector<PlannedStep> steps) {
    std::vector<PlannedStep> all;
    for (PlannedStep& planned : steps) {
        if (planned.axes.moves())
            all.push_back({{.kind = Step::Kind::Axes, .from = planned.step.from, .until = planned.step.until},
                           planned.axes});
        all.push_back(std::move(planned));
    }
    return all;
}

std::vector<PlannedStep> stepsOfModifiers(const motion::Parts& parts,
                                          const motion::Parts::Modifiers& modifiers, bool inStep) {
    const motion::ModifiedTrajectory* modified = modifiers.trajectory.get();
    std::vector<PlannedStep> steps;
    const auto add = [&](EffectAt effect) {
        steps.push_back({.step = {.kind = Step::Kind::Add},
                         .effect = seenFromOutside(std::move(effect), parts, modifiers.outside)});
    };
    if (const motion::Site* frame = modified->frame()) {
        if (!inStep) steps.push_back({{.kind = Step::Kind::Axes, .time = modifiers.frame}, *frame});
        add([modified](const Moment& moment) { return modified->inFrame(moment); });
        if (inStep) steps.back().axes = seenFromOutside(*frame, parts, modifiers.outside);
    }
    add([modified, inStep](const Moment& moment) {
        const Effect own = modified->frame() ? Effect{} : modified->inFrame(moment);
        const Effect world = modified->inWorld(moment);
        return Effect{own.offset + world.offset, own.velocity + world.velocity, world.turn * own.turn,
                      inStep ? Vec3(1) : world.scale};
    });
    return steps;
}

motion::Site partOfEffect(EffectAt effect, const motion::Site& site, std::size_t copy) {
    const auto added = std::make_shared<const AddedMotion>(std::move(effect), site.trajectory, copy,
                                                           clockOfModifiers(site, copy));
    return {Vec3(0), added, site.poser ? added : nullptr};
}

} // namespace arcline::clip
