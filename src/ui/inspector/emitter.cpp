#include "base/text.hpp"
#include "document/formulas/formula.hpp"
#include "editor/edits/emitter_edits.hpp"
#include "ui/inspector/pattern_tiles.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

using EmitterFields = doc::Fields<doc::Emitter>;

void sourceRows(const Inspected& inspected, const Bound<doc::Emitter>& emitter) {
    const double start = inspected.motion.clock().start;
    if (inspected.alone()) {
        doc::Place from = emitter.value.from;
        const FormulaSite formulas = emitter.part([](auto& owner) -> auto& { return owner.from; })
                                         .site({doc::offsetKey(from.linked())}, EmitterFields::from.info.key);
        if (placeRows(inspected, from, EmitterFields::from.info, inspected.scene.locate(from, start)))
            emitter.change(EmitterFields::from.info.label, [&](doc::Emitter& edited) {
                if (edited.from.track != from.track) edited.at.reset();
                edited.from = from;
            });
    }
    if (emitter.value.from.linked()) emitter.row(EmitterFields::each);
    anchorRows(inspected);
}

void aimRows(const Inspected& inspected, const Bound<doc::Emitter>& emitter) {
    const auto aims = [](const doc::Emitter& each) { return each.aim.has_value(); };
    const motion::Motion& motion = inspected.motion;
    const Vec3 landing = motion.position(motion.clock().end());
    emitter.derivedRow(
        {"aimed", "Aimed", EmitterFields::aim.info.help}, aims, [&](doc::Emitter& each, bool aimed) {
            each.aim =
                aimed ? std::optional(each.aim.value_or(doc::Place{glm::round(landing)})) : std::nullopt;
        });
    if (emitter.all("aimed", aims)) {
        placeRows(inspected, emitter.part([](auto& owner) -> auto& { return *owner.aim; }),
                  EmitterFields::aim.info, inspected.scene.locate(*emitter.value.aim, motion.clock().start));
        if (!isIdleIn2D(!emitter.value.tilt)) emitter.row(EmitterFields::tilt);
    } else if (emitter.value.from.linked()) {
        emitter.row(EmitterFields::relative);
    }
}

void leaveScreenButton(const Inspected& inspected, const Bound<doc::Emitter>& emitter) {
    const std::optional<double> needed =
        remembered("to leave", std::pair(context().scene, inspected.id()),
                   [&] { return editor::lifetimeToLeaveScreen(inspected.scene, inspected.track.value); });
    if (needed && *needed > emitter.value.lifetime && button("Last Until Off Screen"))
        emitter.change(EmitterFields::lifetime.info.label,
                       [&](doc::Emitter& edited) { edited.lifetime = *needed; });
}

void shotRows(const Inspected& inspected, const Bound<doc::Emitter>& emitter) {
    const doc::FieldInfo& info = EmitterFields::of.info;
    if (doc::Id played = emitter.value.of;
        inspected.alone() && trackChooser(inspected, info.key, played, Row::of(info).width, "Straight ahead"))
        emitter.change(info.label, [&](doc::Emitter& edited) { edited.of = played; });
    if (inspected.alone()) actionButton(inspected.editor, "tool.shot");
    if (emitter.value.of == doc::Id::None) {
        emitter.row(EmitterFields::speed);
        emitter.row(EmitterFields::lifetime);
        if (inspected.alone()) leaveScreenButton(inspected, emitter);
    }
    emitter.row(EmitterFields::speedStep);
    emitter.row(EmitterFields::stopAt, "Its end only");
}

} // namespace

void inspect(const Inspected& inspected, const doc::Emitter& /*emitter*/) {
    const Bound<doc::Emitter> emitter = inspected.body<doc::Emitter>();
    if (inspected.alone() && section("Presets")) patternTiles(inspected);
    if (section("Emitter")) {
        sourceRows(inspected, emitter);
        aimRows(inspected, emitter);
    }
    if (section("Pattern")) {
        emitter.row(EmitterFields::count);
        emitter.row(EmitterFields::fan);
        emitter.row(EmitterFields::heading);
        auto ring = EmitterFields::ring;
        ring.info.label = "Ring radius"; // A preset above it is called Ring.
        emitter.row(ring);
        emitter.row(EmitterFields::bursts);
        emitter.row(EmitterFields::interval);
        emitter.row(EmitterFields::turn);
    }
    if (section("Each Shot")) shotRows(inspected, emitter);
    if (!section("Scatter", false)) return;
    emitter.row(EmitterFields::jitter);
    emitter.row(EmitterFields::speedJitter);
    emitter.row(EmitterFields::seed);
}

} // namespace arcline::ui
