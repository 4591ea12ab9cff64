#include "base/text.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/edits/lenses.hpp"
#include "ui/channels/channel_widgets.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

using LensFields = doc::Fields<doc::Lens>;

void lensKindRow(const Inspected& inspected) {
    constexpr auto kinds = std::to_array<doc::Choice>(
        {{"", "Perspective", "Far things look smaller."}, {"", "Orthographic", "Flat, as in a 2D game."}});
    const std::optional<doc::Lens>& lens = inspected.track.value.lens;
    std::optional<std::size_t> kind = lens ? std::optional<std::size_t>(lens->size ? 1 : 0) : std::nullopt;
    const float width =
        Row::of({"lens", "Lens", "Makes the track a camera that looks the way it faces."}).width;
    if (!choiceField("lens", kind, kinds, width,
                     inspected.motion.hasLens() && !lens ? "Of what it plays" : "None"))
        return;
    doc::Lens chosen =
        lens.value_or(editor::makeLens(inspected.scene.document, inspected.editor.viewport.camera));
    chosen.fov.reset();
    // Flat, it shows as much of what it looks at as it did.
    const double seen =
        editor::sightOf(inspected.scene, inspected.motion, inspected.editor.playback.time).halfHeight;
    chosen.size =
        kind == 1U ? std::optional(chosen.size.value_or(std::max(roundTo(seen, 1), 0.1))) : std::nullopt;
    inspected.track.change(
        "Lens", [&](doc::Track& track) { track.lens = kind ? std::optional(chosen) : std::nullopt; });
}

// Once it has keys, it is they that count.
void zoomRow(const Inspected& inspected, const Bound<doc::Lens>& lens) {
    const auto& field = lens.value.size ? LensFields::size : LensFields::fov;
    const std::size_t channel = editor::findChannel(inspected.track.value, field.info.key);
    if (channel < inspected.track.value.channels.size()) {
        keyButton(inspected.editor, inspected.motion, channel);
        playheadValueField(inspected.editor, lens.form, inspected.motion, channel,
                           Row::of(field.info, nullptr, 2, true).width);
        return;
    }
    if (iconButton(icon::plus, "Zoom over time", "Adds a channel for it."))
        editor::addChannel(inspected.editor.session, inspected.id(), field.info.key);
    double value = (lens.value.*field.member).value_or(doc::defaultFov);
    const FormulaSite formulas = lens.site({field.info.key});
    const Row row = Row::of(field.info, &value, 2, true);
    if (numberField(value, field.info, row.width) || row.scrubbed)
        lens.change(field.info.label, [&](doc::Lens& edited) { edited.*field.member = value; });
}

} // namespace

std::optional<double> screenShapeRow(double aspect) {
    constexpr auto shapes = std::to_array<doc::Choice>(
        {{"", "16:9"}, {"", "4:3"}, {"", "Phone, upright"}, {"", "Phone, sideways"}});
    constexpr std::array aspects{16.0 / 9, 4.0 / 3, 9 / 19.5, 19.5 / 9};
    std::optional<std::size_t> index;
    for (std::size_t i = 0; i < aspects.size(); ++i) {
        if (std::abs(aspects[i] - aspect) < 1e-3) index = i;
    }
    const bool chosen = choiceField("screen", index, shapes,
                                    Row::of({"screen", "Screen", "Sets the aspect to a usual one."}).width,
                                    index ? nullptr : "Custom");
    return chosen && index ? std::optional(aspects[*index]) : std::nullopt;
}

void lensSection(const Inspected& inspected) {
    if (inspected.track.value.traits().rig && !inspected.track.value.lens) return;
    if (!section("Lens", inspected.motion.hasLens())) return;
    ImGui::PushID("lens");
    lensKindRow(inspected);
    if (inspected.track.value.lens) {
        const Bound<doc::Lens> lens = inspected.track.part([](auto& owner) -> auto& { return *owner.lens; });
        zoomRow(inspected, lens);
        if (const std::optional<double> aspect = screenShapeRow(lens.value.aspect))
            lens.change(LensFields::aspect.info.label, [&](doc::Lens& edited) { edited.aspect = *aspect; });
        lens.row(LensFields::aspect);
    }
    if (inspected.motion.hasLens()) {
        Row::of({"buttons", "", ""});
        actionButton(inspected.editor, "view.through");
        Row::of({"buttons", "", ""});
        actionButton(inspected.editor, "view.alignCamera");
    }
    ImGui::PopID();
}

} // namespace arcline::ui
