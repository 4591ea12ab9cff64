#include "base/text.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "editor/numbers.hpp"
#include "motion/finish/timed_modifier.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"

namespace arcline::ui {
namespace {

using ModifierFields = doc::Fields<doc::Modifier>;
using ModifierOn = doc::Modifier::On;

void modifierMarkerRow(const Inspected& inspected, const Bound<doc::Modifier>& modifier,
                       const decltype(ModifierFields::from)& field, const char* none) {
    const std::optional<std::string>& chosen = modifier.value.*field.member;
    const float width = Row::of(field.info).width;
    if (!beginChooser(field.info.key, chosen ? markerName(*chosen) : Message(none), width)) return;
    {
        const MenuSpacing spacing;
        const auto choose = [&](const std::optional<std::string>& name) {
            modifier.change(field.info.label, [&](doc::Modifier& edited) { edited.*field.member = name; });
        };
        if (choiceRow(-1, nullptr, none, !chosen)) choose(std::nullopt);
        const std::vector<Marker>& markers = inspected.motion.timing().markers;
        visibleRows(markers.size() + 2, listPitch(), [&](std::size_t row) {
            const std::string name = row == 0               ? "start"
                                     : row > markers.size() ? "end"
                                                            : markers[row - 1].name;
            if (choiceRow(static_cast<int>(row), nullptr, markerName(name), name == chosen)) choose(name);
        });
    }
    ImGui::EndPopup();
}

void strengthRows(const Inspected& inspected, const Bound<doc::Modifier>& modifier) {
    const doc::Modifier& shown = modifier.value;
    auto amplitude = ModifierFields::amplitude;
    if (shown.on != ModifierOn::Position)
        amplitude.info.unit = shown.on == ModifierOn::Rotation ? doc::Unit::Degrees : doc::Unit::None;
    modifier.row(amplitude);
    modifier.row(ModifierFields::frequency);
    const double played = motion::playedFrequency(shown, inspected.motion.clock());
    if (std::abs(played - shown.frequency) > 0.005)
        readoutRow("Plays at", measured(played, doc::Unit::Hertz),
                   "The nearest frequency that fits the loop a whole number of times.");
    if (shown.decay) modifier.row(ModifierFields::decay, "never");
}

void detailRows(const Inspected& inspected, const Bound<doc::Modifier>& modifier) {
    const doc::Modifier& shown = modifier.value;
    modifier.row(ModifierFields::type);
    modifier.derivedRow(
        ModifierFields::on.info, [](const doc::Modifier& each) { return each.on; },
        [&](doc::Modifier& each, ModifierOn on) {
            editor::setModifierTarget(each, on, inspected.scene.document);
        });
    if (shown.on != ModifierOn::Scale) modifier.row(ModifierFields::space);
    if (shown.on == ModifierOn::Position) modifier.row(ModifierFields::steers);
    if (shown.type == doc::Modifier::Type::Noise) modifier.row(ModifierFields::seed);
    modifier.row(ModifierFields::phase);
    if (inspected.motion.timing().copies > 1 || shown.phaseStep != 0) modifier.row(ModifierFields::phaseStep);
    modifier.row(ModifierFields::fade);
    modifierMarkerRow(inspected, modifier, ModifierFields::from, "The beginning");
    modifierMarkerRow(inspected, modifier, ModifierFields::to, "As long as it lasts");
    if (!shown.decay) modifier.row(ModifierFields::decay, "never");
}

void modifierRows(const Inspected& inspected, std::size_t index) {
    const Bound<doc::Modifier> modifier =
        inspected.track.part([index](auto& owner) -> auto& { return owner.modifiers[index]; });
    editor::Session& session = inspected.editor.session;
    const editor::Handle handle{editor::Handle::Kind::Amplitude, inspected.id(), index};
    const bool selected = session.selection().handle == handle;
    ImGui::PushID(static_cast<int>(index));
    if (bool on = modifier.value.enabled; checkbox("on", on))
        modifier.change(on ? "Switch on" : "Switch off", [&](doc::Modifier& edited) { edited.enabled = on; });
    tooltip(ModifierFields::enabled.info.label, ModifierFields::enabled.info.help);
    ImGui::SameLine();
    if (tab(editor::modifierName(modifier.value), selected,
            modifier.value.enabled ? tone::text : tone::quiet))
        session.select(selected ? editor::Selection::of(handle.owner) : editor::Selection::of(handle));
    tooltip("Select modifier", "To copy it to other tracks, duplicate it or delete it.");
    alignRight(2 * ImGui::GetFrameHeight());
    bool& unfolded = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("unfolded"));
    const bool detailed = unfolded;
    if (iconButton(detailed ? icon::down : icon::right, "All settings")) unfolded = !detailed;
    ImGui::SameLine(0, 0);
    const bool removed = iconButton(icon::trash, "Remove modifier");
    if (modifier.value.enabled || detailed) strengthRows(inspected, modifier);
    if (detailed) detailRows(inspected, modifier);
    if (removed)
        modifier.form.change("Remove modifier", [&](doc::Document& document) {
            editor::removeModifier(document, handle.owner, index);
        });
    ImGui::Separator();
    ImGui::PopID();
}

} // namespace

void modifiersSection(const Inspected& inspected) {
    const std::size_t count = inspected.alone() ? inspected.track.value.modifiers.size() : 0;
    if (count == 0 && inspected.track.value.as<doc::Anchor>()) return;
    if (!section("Modifiers", true, count == 0 ? "" : concat(count))) return;
    ImGui::PushID("modifiers");
    for (std::size_t i = 0; i < count; ++i)
        modifierRows(inspected, i);
    bool first = true;
    for (const char* preset : {"modifier.bob", "modifier.weave", "modifier.shake", "modifier.pulse"}) {
        if (!std::exchange(first, false)) ImGui::SameLine(0, px(4));
        actionButton(inspected.editor, preset);
    }
    ImGui::PopID();
}

} // namespace arcline::ui
