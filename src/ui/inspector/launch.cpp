#include "motion/launch/launch.hpp"

#include "base/text.hpp"
#include "editor/edits/bank_shot.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/viewport/handles.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

using LaunchFields = doc::Fields<doc::Launch>;

void kindRow(const Inspected& inspected, const Bound<doc::Launch>& launch) {
    constexpr auto kinds = std::to_array<doc::Choice>(
        {{"", "Aimed at a target", "It lands exactly on a place or a track."},
         {"", "Thrown or dropped", "It has a velocity, and lands where it falls."}});
    if (std::optional<std::size_t> thrown = launch.value.to ? 0 : 1;
        choiceField("kind", thrown, kinds, Row::of({"kind", "Kind", "Whether it has a target."}).width))
        launch.change("Kind of launch", [&](doc::Launch& edited) {
            editor::setThrown(edited, inspected.scene, inspected.id(), thrown == 1U);
        });
}

void endRows(const Inspected& inspected, const Bound<doc::Launch>& launch) {
    const motion::Motion& motion = inspected.motion;
    if (inspected.alone()) kindRow(inspected, launch);
    placeRows(inspected, launch.part([](auto& owner) -> auto& { return owner.from; }),
              LaunchFields::from.info, editor::basePosition(motion, motion.clock().start));
    if (launch.all("aimed", [](const doc::Launch& each) { return each.to.has_value(); })) {
        placeRows(inspected, launch.part([](auto& owner) -> auto& { return *owner.to; }),
                  LaunchFields::to.info, editor::targetOf(inspected.scene, motion).value_or(Vec3(0)));
    } else if (launch.all("thrown", [](const doc::Launch& each) { return !each.to; })) {
        launch.row(LaunchFields::velocity);
        if (launch.value.from.linked()) launch.row(LaunchFields::inherit);
        launch.row(LaunchFields::floor);
    }
    anchorRows(inspected);
    dotsRow(inspected);
}

void distanceReadouts(const motion::FlightPath* flightPath) {
    const Vec3 span = flightPath ? flightPath->span() : Vec3(0);
    const auto shown = [&](double length) { return flightPath ? measured(length, doc::Unit::Length) : "–"; };
    readoutRow("Total distance", shown(glm::length(span)), "Straight from the start to the impact.");
    readoutRow("Ground distance", shown(groundLength(span)), "The same, seen from above.");
    readoutRow("Vertical distance", shown(span.y), "How much higher the impact is than the start.");
}

// The figures describe the arc as it is aimed, which is not all that it flies.
void wholeFlightReadouts(const motion::FlightPath& flightPath) {
    if (flightPath.contacts.empty() && flightPath.bounces.empty()) return;
    readoutRow("Whole flight", measured(flightPath.duration, doc::Unit::Seconds),
               "From firing until it ends, with every bounce.", tone::text);
    readoutRow("Highest point", measured(flightPath.apex(), doc::Unit::Length),
               "Of the whole flight, above the higher of its ends.", tone::text);
}

void airRows(const Bound<doc::Launch>& launch) {
    launch.row(LaunchFields::drag, "None");
    launch.row(LaunchFields::wind);
    launch.row(LaunchFields::fallGravity);
}

} // namespace

void fixButton(editor::Session& session, const motion::Motion& motion) {
    if (editor::lacksWall(motion) && button("Add a Wall to Bank Off", true))
        editor::addBankWall(session, motion.track->id);
    if (!motion.status.fix) return;
    const motion::Fix fix = *motion.status.fix;
    const doc::Id track = motion.track->id;
    const doc::FieldInfo& info = fix.figure ? doc::infoOf(*fix.figure) : LaunchFields::floor.info;
    if (button(Message("Use {0} {1}{2}", Message(info.key), fix.value,
                       editor::unitSuffix(info.unit, context().lengths)),
               true))
        session.apply(Message(info.label), [&](doc::Document& document) {
            editor::applyFix(*document.edit(track).as<doc::Launch>(), fix);
        });
    mapItem("fix");
}

void inspect(const Inspected& inspected, const doc::Launch& /*launch*/) {
    const Bound<doc::Launch> launch = inspected.body<doc::Launch>();
    const motion::FlightPath* flightPath = inspected.alone() ? inspected.motion.flightPath() : nullptr;
    if (section("Launch")) endRows(inspected, launch);
    if (section("Arc", true,
                !launch.value.to             ? ""
                : launch.value.meetsSolids() ? "as if it met nothing"
                                             : "lock two, and the rest follow")) {
        figureRows(launch.form, inspected.editor.session, inspected.ids);
        const bool twoArcs =
            (launch.value.speed && !(flightPath && flightPath->flight.gravity == 0)) ||
            launch.value.arc == Arc::High ||
            remembered("other arc", inspected.scene.motions[inspected.scene.indexOf(inspected.id())],
                       [&] { return editor::otherArc(inspected.scene, inspected.id()).has_value(); });
        ImGui::BeginDisabled(!twoArcs);
        if (launch.value.to) launch.row(LaunchFields::arc);
        ImGui::EndDisabled();
        if (flightPath) wholeFlightReadouts(*flightPath);
        if (inspected.alone()) distanceReadouts(flightPath);
        positionReadout(inspected);
    }
    if (section("On Hit")) launchHitRows(inspected);
    if (section("Drag and Wind", false)) airRows(launch);
    if (section("Physics Engine", inspected.scene.document.physics.has_value())) launchPhysicsRows(inspected);
    if (section("Orientation", false)) {
        facingRows(inspected, launch.part([](auto& owner) -> auto& { return owner.facing; }));
        launch.row(LaunchFields::spin);
    }
}

} // namespace arcline::ui
