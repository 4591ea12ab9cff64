#include "editor/edits/missile_edits.hpp"

#include "editor/edits/emitter_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"

namespace arcline::editor {
namespace {

// The tracks at a new missile's two ends; None for an end that has none.
std::array<Id, 2> endsOfMissile(const Session& session) {
    std::vector<Id> ends = session.selection().items;
    std::erase_if(ends, [&](Id item) {
        const doc::Track* track = session.document().find(item);
        return !track || !track->traits().hasObject;
    });
    ends.resize(2, Id::None);
    const motion::Motion* gunner = gunnerOf(session.scene(), session.scene().find(ends[0]));
    ends[0] = gunner ? gunner->track->id : Id::None;
    for (const auto& track : session.document().tracks) {
        if (ends[1] == Id::None && track->as<doc::Anchor>() && track->id != ends[0]) ends[1] = track->id;
    }
    return {ends[0], ends[1]};
}

} // namespace

doc::Track makeMissile(const Session& session, double time, const Vec3& from, const Vec3& target) {
    const SolvedScene& scene = session.scene();
    const auto [shooter, quarry] = endsOfMissile(session);
    const motion::Motion* source = scene.find(shooter);
    doc::Missile missile;
    if (source && time <= source->clock().start) missile.at = lapMarkerOf(*source);
    const double start = !source      ? 0
                         : missile.at ? source->clock().start + source->clock().loopFrom
                                      : roundTo(time, 2);
    missile.from = shooter == Id::None ? doc::Place{from} : doc::Place{Vec3(0), shooter};
    const Vec3 muzzle = scene.locate(missile.from, start);
    const Vec3 farther = glm::distance(muzzle, from) > glm::distance(muzzle, target) ? from : target;
    missile.target = quarry == Id::None ? doc::Place{farther} : doc::Place{Vec3(0), quarry};

    const Vec3 sight = scene.locate(missile.target, start) - muzzle;
    const double distance = std::max(glm::length(sight), glm::distance(from, target) / 10);
    missile.speed = roundTo(distance * 0.6, decimalsFor(distance / 10));
    missile.hitRadius = quarry != Id::None && scene.find(quarry)->track->bodyRadius() > 0
                            ? scene.find(quarry)->track->bodyRadius()
                            : roundStep(distance / 25);
    const Vec3 up = scene.document.plane == doc::Plane::XY ? unitZ : unitY;
    missile.direction = rounded(directionOr(glm::cross(up, sight), unitX), 2);
    doc::Track track{.name = "missile", .body = missile};
    if (!missile.at) setAnchor(track, false, {start});
    return track;
}

void retune(Session& session, Id missile, const MissileTuning& remedy) {
    session.apply("Make the missile hit", [&](doc::Document& document) {
        static_cast<MissileTuning&>(*document.edit(missile).as<doc::Missile>()) = remedy;
    });
}

} // namespace arcline::editor
