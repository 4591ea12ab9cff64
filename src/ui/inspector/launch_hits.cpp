// What a launch does when it meets something.
#include "base/text.hpp"
#include "editor/edits/bank_shot.hpp"
#include "editor/edits/launch_edits.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

void onHitRow(const Bound<doc::Launch>& launch) {
    static constexpr doc::FieldInfo info{"on hit", "On hit", "What it does at an obstacle or solid scenery."};
    static constexpr auto choices = std::to_array<doc::Choice>(
        {{"", "Pass", "It flies through, which is listed as a problem."},
         {"", "Stop", "Ends the flight at the first obstacle or solid scenery that it hits."},
         {"", "Bounce", "Rebounds from obstacles, solid scenery and its floor."}});
    launch.field(info, editor::onHitOf, editor::setOnHit, [](editor::OnHit& shown) {
        std::optional index = static_cast<std::size_t>(shown);
        const bool changed = choiceField(info.key, index, choices, Row::of(info).width);
        shown = static_cast<editor::OnHit>(index.value_or(0));
        return changed;
    });
}

void bounceRows(const Bound<doc::Launch>& launch) {
    using Declared = doc::Fields<doc::Bounces>;
    const auto hasBounces = [](const doc::Launch& each) { return each.bounces.has_value(); };
    if (launch.all("level", [](const doc::Launch& each) { return !each.rebounds(); }))
        launch.derivedRow(
            doc::Fields<doc::Launch>::bounces.info, hasBounces, [](doc::Launch& each, bool bounces) {
                each.bounces =
                    bounces ? std::optional(each.bounces.value_or(doc::Bounces{2, 0.5, 0.2})) : std::nullopt;
            });
    if (!launch.all("bouncing", hasBounces)) return;
    const Bound<doc::Bounces> bounces = launch.part([](auto& owner) -> auto& { return *owner.bounces; });
    ImGui::PushID("bounces");
    bounces.row(Declared::count);
    bounces.row(Declared::restitution);
    bounces.row(Declared::friction);
    ImGui::PopID();
}

void bankRows(const Inspected& inspected, const Bound<doc::Launch>& launch) {
    constexpr doc::FieldInfo info{"bank onto", "Bank onto",
                                  "It comes off a wall and ends there, and stays aimed as things move."};
    const bool banks = launch.value.banks();
    const doc::Track* goal = banks ? inspected.scene.document.find(launch.value.to->track) : nullptr;
    editor::Session& session = inspected.editor.session;
    if (beginChooser(info.key, goal ? verbatim(goal->name) : Words(banks ? "Its target" : "Nothing"),
                     Row::of(info).width)) {
        {
            const MenuSpacing spacing;
            if (choiceRow(-3, nullptr, "Nothing", !banks) && banks)
                launch.change("Bank shot", [](doc::Launch& each) { each.bounces->bank.reset(); });
            mapItem("bank/none");
            if (choiceRow(-2, nullptr, "Its target", banks && !goal))
                editor::bankOnto(session, inspected.id());
            mapItem("bank/target");
            int index = 0;
            for (const auto& track : inspected.scene.document.tracks) {
                if (!track->traits().still) continue;
                if (listRow(index++, iconOf(*track), track->name, track.get() == goal))
                    editor::bankOnto(session, inspected.id(), track->id);
                mapItem("bank/" + track->name);
            }
            if (choiceRow(-1, icon::plus, "A new anchor", false))
                editor::bankOntoNewAnchor(session, inspected.id());
            mapItem("bank/new");
        }
        ImGui::EndPopup();
    }
    if (!banks) return;
    launch.part([](auto& owner) -> auto& { return *owner.bounces; })
        .derivedRow(
            doc::Fields<doc::Bounces>::bank.info, [](const doc::Bounces& each) { return *each.bank; },
            [](doc::Bounces& each, double heading) { each.bank = heading; });
}

void contactReadouts(const doc::Document& document, const motion::FlightPath& flightPath) {
    constexpr std::size_t mostRows = 8;
    const std::size_t count = flightPath.contacts.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (i + 1 >= mostRows && i + 1 < count) continue;
        const motion::FlightPath::Contact& contact = flightPath.contacts[i];
        const doc::Obstacle* obstacle = document.findObstacle(contact.with);
        const doc::Scenery* scenery = document.findScenery(contact.with);
        const Message what = obstacle                            ? inQuotes(obstacle->name)
                             : scenery                           ? inQuotes(scenery->file)
                             : flightPath.goal && i + 1 == count ? "its target"
                                                                 : "the floor";
        ImGui::PushID(static_cast<int>(i));
        readoutRow(contact.normal ? Message("Contact {0}", i + 1) : "Stopped by",
                   Message("{0} after {1}", what, measured(contact.time, doc::Unit::Seconds)),
                   "What it meets, and the seconds from firing until then.");
        ImGui::PopID();
    }
}

} // namespace

void launchHitRows(const Inspected& inspected) {
    const Bound<doc::Launch> launch = inspected.body<doc::Launch>();
    onHitRow(launch);
    if (inspected.alone()) bankRows(inspected, launch);
    bounceRows(launch);
    if (launch.all("aimed to rebound", [](const doc::Launch& each) { return each.to && each.rebounds(); }))
        launch.row(doc::Fields<doc::Launch>::floor);
    if (!inspected.alone() || !inspected.motion.flightPath()) return;
    contactReadouts(inspected.scene.document, *inspected.motion.flightPath());
}

} // namespace arcline::ui
