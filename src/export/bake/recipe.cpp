#include "export/bake/recipe.hpp"

#include "curves/rotation.hpp"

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

Recipe recipeWithoutChannels(const motion::Site& site, const motion::Parts& parts) {
    const auto timed = std::make_shared<const motion::InstanceTrajectory>(
        site.trajectory->timing(), doc::Instance{.reverse = parts.reversed}, parts.core, motion::Site{});
    const auto posedBy = [&](std::shared_ptr<const motion::Poser> poser) {
        motion::Motion motion;
        motion.trajectory = timed;
        motion.poser = motion::poseInstance(timed, std::move(poser), false);
        return motion;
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
    if (const motion::Facing* facing = parts.facing()) {
        if (facing->looksAtTrack())
            steps.push_back({{.kind = Step::Kind::Look,
                              .time = parts.target,
                              .offset = facing->target.offset,
                              .flat = flat},
                             facing->target});
        if (facing->activeSpin() != Vec3(0))
            steps.push_back(
                {{.kind = Step::Kind::Spin, .time = {parts.elapsed}, .spin = facing->activeSpin()}});
    }
    bool ridden = false;
    for (const auto& [instance, reading] : parts.levels) {
        addPlacing(instance->instance(), flat, ridden, steps);
        if (!instance->carrier().moves()) continue;
        steps.push_back({{.kind = Step::Kind::Ride, .time = reading}, instance->carrier()});
        ridden = true;
    }
    if (parts.acting && parts.acting->turns()) steps.push_back({{.kind = Step::Kind::Turn}});
    return steps;
}

} // namespace arcline::clip
