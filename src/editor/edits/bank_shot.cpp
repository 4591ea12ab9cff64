#include "editor/edits/bank_shot.hpp"

#include "editor/edits/launch_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/viewport/handles.hpp"

namespace arcline::editor {
namespace {

void makeBanked(doc::Document& document, const SolvedScene& scene, Id launch) {
    doc::Launch& edited = *document.edit(launch).as<doc::Launch>();
    if (!edited.to) setThrown(edited, scene, launch, false);
    if (!edited.bounces) edited.bounces = doc::Bounces{1, 0.6, 0.1};
    setOnHit(edited, OnHit::Bounce);
    edited.bounces->count = std::max(edited.bounces->count, 1);
    edited.bounces->bank = edited.bounces->bank.value_or(0);
}

} // namespace

bool bankOnto(Session& session, Id launch, Id place) {
    const std::shared_ptr<const SolvedScene> scene = session.sharedScene();
    return session.apply("Bank shot", [&](doc::Document& document) {
        makeBanked(document, *scene, launch);
        if (place != Id::None)
            attach(document, *scene, launch, LaunchEnd::To, place, scene->find(launch)->clock().end());
    });
}

bool bankOntoNewAnchor(Session& session, Id launch) {
    const std::shared_ptr<const SolvedScene> scene = session.sharedScene();
    return session.apply("Bank shot", [&](doc::Document& document) {
        makeBanked(document, *scene, launch);
        const motion::Motion& motion = *scene->find(launch);
        const Vec3 place = rounded(
            targetOf(*scene, motion).value_or(document.find(launch)->as<doc::Launch>()->to->offset), 6);
        detach(document, *scene, launch, LaunchEnd::To, Vec3(0));
        const double span = glm::distance(place, basePosition(motion, motion.clock().start));
        const Id anchor = addTrack(document, {.name = "target",
                                              .body = doc::Anchor{{place}},
                                              .radius = roundTo(span / 40, 2),
                                              .group = motion.track->group});
        document.edit(launch).as<doc::Launch>()->to->track = anchor;
    });
}

bool lacksWall(const motion::Motion& motion) {
    const doc::Launch* launch = motion.track->as<doc::Launch>();
    return launch && launch->banks() && motion.status.kind == motion::Status::Kind::Unsolvable &&
           !motion.status.fix;
}

bool addBankWall(Session& session, Id launch) {
    const SolvedScene& scene = session.scene();
    const motion::Motion& motion = *scene.find(launch);
    doc::Launch straight = *motion.track->as<doc::Launch>();
    straight.bounces.reset();
    const std::optional<motion::FlightPath> path = trialPath(scene, launch, straight);
    const Vec3 from = basePosition(motion, motion.clock().start);
    const Vec3 to = targetOf(scene, motion).value_or(from);
    const double span = std::max(glm::distance(from, to), 1.0);
    const Vec3 ahead = directionOr(onGround(to - from), unitX);
    const Vec3 right = glm::cross(unitY, ahead);
    const double height = std::abs(to.y - from.y) + std::max(path ? 2 * path->apex() : 0, span / 5);
    // From the side it stands behind the target, and otherwise beside the way, where it hides nothing.
    const bool sideOn = scene.document.plane == doc::Plane::XY;
    const double away = scene.document.handedness == doc::Handedness::Left ? right.z : -right.z;
    const Vec3 foot =
        sideOn ? to + ahead * (span / 8) : (from + to) / 2.0 + right * std::copysign(span / 4, away);
    const doc::Obstacle wall{
        .id = doc::newId(),
        .name = freeName(scene.document, "wall"),
        .shape = doc::Shape::Box,
        .center = rounded({foot.x, std::min(from.y, to.y) + height / 2, foot.z}, 3),
        .size = rounded({span / 25, height, sideOn ? span / 5 : span}, 3),
        .rotation = {0, sideOn ? 0 : roundTo(toDegrees(std::atan2(ahead.x, ahead.z)), 2), 0},
        .group = motion.track->group};
    return session.apply("Add a Wall to Bank Off",
                         [&](doc::Document& document) { document.obstacles.push_back(wall); });
}

} // namespace arcline::editor
