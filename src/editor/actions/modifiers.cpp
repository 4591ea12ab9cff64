#include "editor/actions/lists.hpp"
#include "editor/edits/modifier_edits.hpp"

namespace arcline::editor {
namespace {

Reason needsModifiable(const Editor& e) {
    const motion::Motion* motion = e.session.selectedMotion();
    if (!motion) return needsTrack(e);
    if (motion->track->as<doc::Anchor>()) return "An anchor stands still";
    return motion->status.solved() ? "" : "The track has no solution";
}

template <ModifierPreset preset>
Action modifierAction(std::string_view id, std::string_view label, std::string_view help) {
    return {id,
            label,
            "",
            help,
            [](Editor& e) { addModifier(e.session, preset, e.playback.time); },
            needsModifiable};
}

} // namespace

Actions modifierActions() {
    return {modifierAction<ModifierPreset::Bob>("modifier.bob", "Bob",
                                                "Rises and falls, as a pickup or a boat does."),
            modifierAction<ModifierPreset::Weave>("modifier.weave", "Weave",
                                                  "Swings from side to side along the way, as a fish does."),
            modifierAction<ModifierPreset::Shake>("modifier.shake", "Shake",
                                                  "A jolt at the playhead that dies away."),
            modifierAction<ModifierPreset::Pulse>("modifier.pulse", "Pulse",
                                                  "Grows and shrinks, as a heart does.")};
}

} // namespace arcline::editor
