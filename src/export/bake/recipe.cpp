#include "export/bake/recipe.hpp"

#include "curves/rotation.hpp"
#include "export/bake/modifier_recipe.hpp"
#include "export/bake/sequence_recipe.hpp"

#include <algorithm>
#include <iterator>

namespace arcline::clip {
namespace {

Quat halfTurnAbout(const Vec3& axis) {
    return {0, axis};
}

// A mirror is a half turn about its normal, with every axis negated. The model is mirrored across its side.
void addPlacing(const doc::Instance& instance, bool flat, bool mayTilt, std::vector<PlannedStep>& steps) {
    Step place{.kind = Step::Kind::Place,
               .offset = instance.offset,
               .turn = curves::fromEuler(instance.rotation),
               .flat = flat};
    if (instance.mirror) {
        Vec3 normal(0);
        normal[static_cast<int>(*instance.mirror)] = 1;
        steps.push_back({{.kind = Step::Kind::Place,
                          .factor = -1,
                          .turn = halfTurnAbout(normal),
                          .twist = halfTurnAbout(flat ? unitZ : unitX),
                          .flat = flat}});
    }
    if (place.offset != Vec3(0) || instance.rotation != Vec3(0) || (flat && mayTilt))
        steps.push_back({place});
}

// A core, or what stands for it, by the clock of the site that plays it.
motion::Motion timedLike(const motion::Site& site, const motion::Parts& parts, const motion::Site& core) {
    const auto timed = std::make_shared<const motion::InstanceTrajectory>(
        site.trajectory->timing(),
        doc::Instance{.reverse = parts.reversed, .timeScale = std::abs(parts.elapsed.rate)}, core.trajectory,
        motion::Site{});
    motion::Motion motion;
    motion.trajectory = timed;
    motion.poser = motion::poseInstance(timed, core.poser, false);
    return motion;
}

Recipe recipeWithoutChannels(const motion::Site& site, const motion::Parts& parts) {
    if (hasLinkedSteps(parts)) return {timedLike(site, parts, unlinkedSequence(parts)), {}};
    const auto posedBy = [&](std::shared_ptr<const motion::Poser> poser) {
        return timedLike(site, parts, {Vec3(0), parts.core, std::move(poser)});
    };
    if (!parts.facing()) return {posedBy(parts.poser ? parts.poser : motion::neverTurn(parts.core)), {}};
    motion::Facing facing = *parts.facing();
    facing.spin = Vec3(0);
    facing.ignoresTarget = facing.looksAtTrack();
    Recipe recipe{posedBy(parts.poser->refaced(facing)), {}};
    if (facing.looksAtTrack())
        recipe.rolled =
            posedBy(parts.poser->refaced({.mode = doc::Facing::Mode::Fixed, .flat = facing.flat}));
    return recipe;
}

} // namespace

Recipe recipeOf(const motion::Site& site) {
    const motion::Parts parts = motion::takeApart(site);
    Recipe recipe = recipeWithoutChannels(site, parts);
    if (!parts.acting) return recipe;
    recipe.keyed.channels = parts.acting->channels();
    recipe.keyed.poser = parts.acting->over(recipe.keyed.poser, false);
    if (parts.acting->turns()) {
        recipe.turned = recipe.keyed;
        recipe.turned->poser = parts.acting->over(motion::neverTurn(recipe.keyed.trajectory), true);
    }
    return recipe;
}

std::vector<PlannedStep> stepsOf(const motion::Site& site, std::size_t copy, bool flat) {
    const motion::Parts parts = motion::takeApart(site, copy);
    std::vector<PlannedStep> steps;
    if (hasLinkedSteps(parts)) steps = stepsOfSequence(parts, copy, flat);
    if (const motion::Facing* facing = parts.facing()) {
        if (facing->looksAtTrack()) steps.push_back(lookOf(parts, flat));
        if (facing->activeSpin() != Vec3(0))
            steps.push_back(
                {{.kind = Step::Kind::Spin, .time = {parts.elapsed}, .spin = facing->activeSpin()}});
    }
    std::ranges::move(stepsOfLevels(parts, flat, false), std::back_inserter(steps));
    for (PlannedStep& planned : steps) {
        if (planned.effect) planned.link = partOfEffect(planned.effect, site, copy);
    }
    if (parts.acting && parts.acting->turns()) steps.push_back({{.kind = Step::Kind::Turn}});
    return withAxesSteps(forLeadingPasses(std::move(steps), site.trajectory->timing(), copy));
}

std::optional<motion::Motion> shiftOf(const motion::Site& site, std::size_t copy, bool flat) {
    const motion::Parts parts = motion::takeApart(site, copy);
    if (!hasLinkedSteps(parts)) return std::nullopt;
    return timedLike(site, parts, residueOfSequence(parts, copy, flat));
}

PlannedStep lookOf(const motion::Parts& parts, bool flat) {
    const motion::Site& target = parts.facing()->target;
    return {{.kind = Step::Kind::Look, .time = parts.target, .offset = target.offset, .flat = flat}, target};
}

std::vector<PlannedStep> stepsOfLevels(const motion::Parts& parts, bool flat, bool inStep) {
    std::vector<PlannedStep> steps;
    bool ridden = parts.sequence() != nullptr; // Its steps may have been.
    std::size_t outside = parts.levels.size();
    const auto addModifiers = [&] {
        const auto found = std::ranges::find(parts.modifiers, outside, &motion::Parts::Modifiers::outside);
        if (found != parts.modifiers.end())
            std::ranges::move(stepsOfModifiers(parts, *found, inStep), std::back_inserter(steps));
    };
    addModifiers();
    for (const auto& [instance, reading] : parts.levels) {
        addPlacing(instance->instance(), flat, ridden, steps);
        if (instance->carrier().moves()) {
            steps.push_back({{.kind = Step::Kind::Ride, .time = reading}, instance->carrier()});
            ridden = true;
        }
        --outside;
        addModifiers();
    }
    return steps;
}

} // namespace arcline::clip
