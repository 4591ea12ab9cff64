#include "motion/emitter/chased_way.hpp"

#include "document/model/limits.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/missile/chase.hpp"

namespace arcline::motion {
namespace {

class ChasedWay final : public ShotWay {
public:
    /// `flights` has a copy for each shot, in the world. `leavings` are where and how each leaves.
    ChasedWay(Site flights, std::vector<Placement> leavings)
        : flights_(std::move(flights)), leavings_(std::move(leavings)) {}

    const MissileTrajectory* chases() const {
        return static_cast<const MissileTrajectory*>(unmodified(flights_.trajectory).get());
    }

    Vec3 place(const Moment& moment) const override {
        return leavings_[moment.copy].undo(flights_.trajectory->place(inScene(moment)));
    }
    Pose pose(const Moment& moment) const override {
        const Placement& leaving = leavings_[moment.copy];
        const Quat back = glm::conjugate(leaving.turn);
        const Pose flown = flights_.poser->pose(inScene(moment));
        return {leaving.undo(flown.position), back * flown.velocity, back * flown.rotation, flown.scale};
    }
    bool onlyMovesAndTurns() const override { return flights_.poser->onlyMovesAndTurns(); }
    std::vector<double> breaks(std::size_t shot) const override { return flights_.trajectory->breaks(shot); }
    bool sways() const override { return false; }
    Effect sway(const Moment& /*moment*/) const override { return {}; }

private:
    Moment inScene(Moment moment) const {
        moment.scene = flights_.trajectory->timing().clockOf(moment.copy).start + moment.time;
        moment.beyond = 0;
        return moment;
    }

    Site flights_;
    std::vector<Placement> leavings_;
};

// The missile with the emitter's markers and modifiers too.
doc::Track asFiredBy(doc::Track missile, const doc::Track& emitter) {
    missile.markers.insert(missile.markers.end(), emitter.markers.begin(), emitter.markers.end());
    missile.modifiers.insert(missile.modifiers.end(), emitter.modifiers.begin(), emitter.modifiers.end());
    std::erase_if(missile.markers, [](const doc::Marker& marker) { return marker.name == doc::doneMarker; });
    return missile;
}

Site withModifiers(const Site& flights, const doc::Track& track, bool flat) {
    if (!doc::isModified(track)) return flights;
    std::optional<OwnAxes> axes;
    if (doc::needsOwnAxes(track)) axes.emplace(flights, std::nullopt, flat);
    const auto modified = std::make_shared<const ModifiedTrajectory>(flights.trajectory, track.modifiers,
                                                                     std::move(axes), flat);
    return {Vec3(0), modified, poseModified(modified, flights.poser)};
}

} // namespace

Expected<void> addChasedWay(Pattern& pattern, const doc::Track& emitter, const doc::Track& missile,
                            const Drafts& drafts) {
    const doc::Missile& tuning = *missile.as<doc::Missile>();
    const std::size_t count = pattern.shots.size();
    if (static_cast<double>(count) * tuning.duration * Missile::stepsPerSecond > doc::mostSteps ||
        tuning.duration > doc::longestRun)
        return Failure{describeManyChases(count)};
    const Site target = drafts.siteOf(tuning.target);
    std::vector<Chase> chases;
    std::vector<Placement> leavings;
    std::vector<Copy> copies;
    pattern.shapes.clear();
    for (std::size_t index = 0; index < count; ++index) {
        PatternShot& shot = pattern.shots[index];
        const Burst& burst = pattern.bursts[index / pattern.count];
        const Placement& leaving = leavings.emplace_back(
            Placement{pattern.compass.turn(burst.bearing + shot.bearing), burst.aiming.muzzle});
        const MissileSettings settings{hurriedTuning(tuning, shot.speed),
                                       leaving.of(pattern.compass.front * emitter.as<doc::Emitter>()->ring),
                                       leaving.turn * pattern.compass.front, pattern.compass.up, burst.time};

        const double seconds = chases.emplace_back(settings, target).duration();
        copies.push_back({.delay = burst.time - pattern.bursts[0].time, .speed = shot.speed});
        shot = {shot.bearing, 1, seconds, seconds, static_cast<std::uint32_t>(index)};
        pattern.shapes.push_back(index);
    }
    Timing timing{{pattern.bursts[0].time}};
    timing.addCopies(std::make_shared<const CopyLayout>(std::move(copies), count));
    const doc::Track fired = asFiredBy(missile, emitter);
    const auto flights =
        std::make_shared<const MissileTrajectory>(fired, std::move(timing), std::move(chases), target);
    pattern.markers.clear();
    for (std::size_t index = 0; index < count; ++index)
        pattern.markers.push_back(flights->timing().markersOf(index));
    const Site plain{Vec3(0), flights, poseMissile(flights, drafts.facingOf(tuning))};
    pattern.way =
        std::make_shared<ChasedWay>(withModifiers(plain, fired, drafts.flat()), std::move(leavings));
    return {};
}

const MissileTrajectory* anyChasesOf(const Motion& motion) {
    if (!motion.emitter()) return chasesOf(motion);
    const auto* way = dynamic_cast<const ChasedWay*>(motion.emitter()->pattern().way.get());
    return way ? way->chases() : nullptr;
}

const doc::Track* missileOf(const doc::Track& track, const doc::Document& document) {
    const auto* emitter = track.as<doc::Emitter>();
    const doc::Track* flown = emitter && emitter->of != doc::Id::None ? document.find(emitter->of) : &track;
    return flown && flown->as<doc::Missile>() ? flown : nullptr;
}

} // namespace arcline::motion
