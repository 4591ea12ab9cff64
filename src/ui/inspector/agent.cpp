#include "base/text.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "view/pen.hpp"

namespace arcline::ui {
namespace {

using AgentFields = doc::Fields<doc::Agent>;
using BehaviourFields = doc::Fields<doc::Behaviour>;

void layersRow(const Bound<doc::Behaviour>& behaviour) {
    std::string typed;
    for (const std::string& layer : behaviour.value.layers)
        typed += (typed.empty() ? "" : ", ") + layer;
    if (!textField("##layers", typed, Row::of(BehaviourFields::layers.info).width, "all")) return;
    behaviour.change(BehaviourFields::layers.info.label, [&](doc::Behaviour& edited) {
        edited.layers.clear();
        for (std::size_t at = 0; at < typed.size();) {
            const std::size_t comma = std::min(typed.find(',', at), typed.size());
            if (const std::string_view layer = trimmed(std::string_view(typed).substr(at, comma - at));
                !layer.empty())
                edited.layers.emplace_back(layer);
            at = comma + 1;
        }
    });
}

void settingRows(const Inspected& inspected, const Bound<doc::Behaviour>& behaviour) {
    const Steering type = behaviour.value.type;
    if (const std::optional<doc::Place>& target = behaviour.value.target;
        target && behaviour.value.needsTarget())
        placeRows(inspected, behaviour.part([](auto& owner) -> auto& { return *owner.target; }),
                  BehaviourFields::target.info,
                  inspected.scene.locate(*target, inspected.editor.playback.time));
    if (doc::Id path = behaviour.value.track;
        type == Steering::Follow &&
        trackChooser(inspected, "path", path, Row::of(BehaviourFields::track.info).width))
        behaviour.change("Path to follow", [&](doc::Behaviour& edited) { edited.track = path; });
    behaviour.row(BehaviourFields::weight);
    if (type == Steering::Wander) behaviour.row(BehaviourFields::seed);
    if (type == Steering::Separate) behaviour.row(BehaviourFields::range);
    if (type != Steering::Avoid) {
        behaviour.row(BehaviourFields::maxSpeed, "the agent's");
        return;
    }
    behaviour.row(BehaviourFields::seeAhead);
    behaviour.row(BehaviourFields::gain);
    layersRow(behaviour);
}

void behaviourRows(const Inspected& inspected, const Bound<doc::Agent>& agent, std::size_t index) {
    const Bound<doc::Behaviour> behaviour =
        agent.part([index](auto& owner) -> auto& { return owner.behaviours[index]; });
    const doc::Choice& choice = doc::choiceOf(behaviour.value.type);
    ImGui::PushID(static_cast<int>(index));
    if (bool on = behaviour.value.enabled; checkbox("on", on))
        behaviour.change(on ? "Switch on" : "Switch off",
                         [&](doc::Behaviour& edited) { edited.enabled = on; });
    mapItem(concat("behaviour/", choice.label));
    tooltip(choice.label, choice.help);
    ImGui::SameLine();
    text(choice.label, behaviour.value.enabled ? view::ink::ofBehaviour(index) : tone::quiet);
    alignRight(ImGui::GetFrameHeight());
    const bool removed = iconButton(icon::trash, "Remove behaviour");
    if (behaviour.value.enabled) settingRows(inspected, behaviour);
    if (removed)
        agent.change("Remove behaviour", [&](doc::Agent& edited) {
            edited.behaviours.erase(edited.behaviours.begin() + static_cast<std::ptrdiff_t>(index));
        });
    ImGui::Separator();
    ImGui::PopID();
}

void headingRow(const Bound<doc::Agent>& agent, std::optional<doc::Plane> plane) {
    const doc::FieldInfo& info =
        plane == doc::Plane::XY ? AgentFields::flatHeading.info : AgentFields::heading.info;
    agent.derivedRow(
        info, [&](const doc::Agent& each) { return editor::headingOf(each, plane); },
        [&](doc::Agent& each, double degrees) { editor::setHeading(each, plane, degrees); });
}

} // namespace

void inspect(const Inspected& inspected, const doc::Agent& /*agent*/) {
    const Bound<doc::Agent> agent = inspected.body<doc::Agent>();
    if (inspected.alone()) actionButton(inspected.editor, "edit.convertToPath");
    if (inspected.alone() && section("Behaviours", true, concat(agent.value.behaviours.size()))) {
        for (std::size_t i = 0; i < agent.value.behaviours.size(); ++i)
            behaviourRows(inspected, agent, i);
        std::optional<std::size_t> type;
        if (choiceField("behaviour", type, doc::Choices<Steering>::all, ImGui::GetContentRegionAvail().x,
                        "Add a behaviour…") &&
            type) {
            const Expected<doc::Behaviour> added =
                editor::makeBehaviour(static_cast<Steering>(*type), agent.value, inspected.scene.document);
            if (added)
                agent.change("Add behaviour",
                             [&](doc::Agent& edited) { edited.behaviours.push_back(*added); });
            else
                context().complaint = added.error().message;
        }
    }
    if (!section("Agent")) return;
    if (inspected.alone())
        placeRows(inspected, editor::Handle{editor::Handle::Kind::Spawn, inspected.id()},
                  AgentFields::position.info, agent.value.position);
    else if (agent.all("untied", [](const doc::Agent& each) { return !each.tie.linked(); }))
        agent.row(AgentFields::position);
    headingRow(agent, inspected.scene.document.plane);
    anchorRows(inspected);
    agent.row(AgentFields::duration);
    for (const auto& field : {AgentFields::maxSpeed, AgentFields::maxForce, AgentFields::mass,
                              AgentFields::forceInterval, AgentFields::turnBlend})
        agent.row(field);
    agent.row(AgentFields::planar);
    agent.row(AgentFields::stopWhenIdle);
    positionReadout(inspected);
}

} // namespace arcline::ui
