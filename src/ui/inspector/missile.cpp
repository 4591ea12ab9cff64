#include "checks/misses.hpp"
#include "editor/edits/missile_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/numbers.hpp"
#include "motion/emitter/chased_way.hpp"
#include "motion/missile/chase.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

using MissileFields = doc::Fields<doc::Missile>;

void directionRows(const Inspected& inspected, const Bound<doc::Missile>& missile,
                   const motion::Chase* chase) {
    const auto isGiven = [](const doc::Missile& each) { return each.direction.has_value(); };
    const Vec3 now = chase ? editor::rounded(chase->heading(0, Side::After).forward, 3) : unitX;
    missile.derivedRow(
        {"aimed", "Aimed at target", "It is fired straight at the target. Off, you give its direction."},
        std::not_fn(isGiven), [now](doc::Missile& each, bool aimed) {
            each.direction = aimed ? std::nullopt : std::optional(each.direction.value_or(now));
        });
    if (missile.all("directed", isGiven))
        missile.derivedRow(
            MissileFields::direction.info, [](const doc::Missile& each) { return *each.direction; },
            [](doc::Missile& each, const Vec3& direction) { each.direction = direction; });
    anchorRows(inspected);
}

void outcomeRows(const motion::Chase& chase) {
    const auto circle =
        motion::TurningCircle::of(chase.settings(), chase.state(chase.duration(), Side::Before), Vec3(0));
    readoutRow("Turning radius", circle ? measured(circle->radius, doc::Unit::Length) : "–",
               "Of its tightest turn, at the speed with which it ends.");
    readoutRow("Hits after",
               chase.outcome() == Missile::State::Hit ? measured(chase.duration(), doc::Unit::Seconds) : "–",
               "Seconds from firing until it reaches the target.");
}

} // namespace

void remedyButton(editor::Session& session, const checks::Finding& miss) {
    const doc::Track* track = session.document().find(miss.track);
    if (track) track = motion::missileOf(*track, session.document());
    const doc::Missile* missile = track ? track->as<doc::Missile>() : nullptr;
    if (!missile || !miss.remedy || *miss.remedy == *missile) return;
    if (button(Message("Use {0}", checks::describeRemedy(*missile, *miss.remedy, checks::Naming::Labels)),
               true))
        editor::retune(session, track->id, *miss.remedy);
    mapItem("fix");
}

void inspect(const Inspected& inspected, const doc::Missile& /*missile*/) {
    const Bound<doc::Missile> missile = inspected.body<doc::Missile>();
    const motion::MissileTrajectory* missiles = inspected.alone() ? chasesOf(inspected.motion) : nullptr;
    const motion::Clock& clock = inspected.motion.clock();
    if (section("Missile")) {
        placeRows(inspected, missile.part([](auto& owner) -> auto& { return owner.from; }),
                  MissileFields::from.info, inspected.motion.position(clock.start));
        placeRows(inspected, missile.part([](auto& owner) -> auto& { return owner.target; }),
                  MissileFields::target.info, inspected.scene.locate(missile.value.target, clock.end()));
        directionRows(inspected, missile, missiles ? &missiles->chase() : nullptr);
    }
    if (section("Pursuit")) {
        missile.row(MissileFields::speed);
        missile.row(MissileFields::acceleration);
        missile.row(MissileFields::maxSpeed, "no limit");
        missile.row(MissileFields::turnRate);
        ImGui::PushID("chase"); // A linked start has a delay too.
        missile.row(MissileFields::delay);
        ImGui::PopID();
        missile.row(MissileFields::lead);
        missile.row(MissileFields::hitRadius);
        missile.row(MissileFields::duration);
        if (missiles) outcomeRows(missiles->chase());
    }
    if (section("Orientation", false)) {
        facingRows(inspected, missile.part([](auto& owner) -> auto& { return owner.facing; }));
        missile.row(MissileFields::spin);
    }
}

} // namespace arcline::ui
