#include "base/text.hpp"
#include "editor/edits/presets.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

using CopiesFields = doc::Fields<doc::Copies>;
using VaryFields = doc::Fields<doc::Vary>;

// The document keeps only offsets, so the preset and its size are recognised from them.
struct Arrangement {
    std::optional<editor::Formation> formation;
    double size = context().lengths == editor::Lengths::Pixels ? 80 : 2;
};

Arrangement recognise(const Inspected& inspected, const doc::Copies& copies) {
    if (copies.offsets.size() < 2 || copies.offsets.size() != static_cast<std::size_t>(copies.count))
        return {};
    for (const editor::Formation formation :
         {editor::Formation::Line, editor::Formation::V, editor::Formation::Ring, editor::Formation::Grid}) {
        const auto layOut = [&](double size) {
            return editor::formationOffsets(formation, copies.count, size, inspected.motion,
                                            inspected.scene.document.plane);
        };
        const std::size_t far = copies.offsets.size() / 2; // Where rounding matters least.
        const double size =
            roundTo(1000 * glm::length(copies.offsets[far]) / glm::length(layOut(1000)[far]), 2);
        if (std::ranges::equal(layOut(size), copies.offsets,
                               [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < 0.01; }))
            return {formation, size};
    }
    return {};
}

void formationRows(const Inspected& inspected, const Bound<doc::Copies>& copies, Arrangement layout) {
    constexpr auto names =
        std::to_array<doc::Choice>({{"", "Line"}, {"", "V"}, {"", "Ring"}, {"", "Grid"}, {"", "None"}});
    const bool custom = !layout.formation && !copies.value.offsets.empty();
    std::optional<std::size_t> index =
        layout.formation ? static_cast<std::size_t>(*layout.formation) : names.size() - 1;
    if (custom) index.reset();
    bool changed = choiceField("formation", index, names, Row::of(CopiesFields::offsets.info).width,
                               custom ? "Custom" : nullptr);
    constexpr auto ring = static_cast<std::size_t>(editor::Formation::Ring);
    const bool wasRing = layout.formation == editor::Formation::Ring;
    // Neighbours stay about as far apart when a ring is made or undone.
    const double chord = 2 * std::sin(pi / std::max(copies.value.count, 2));
    if (changed && wasRing != (index == ring))
        layout.size = std::max(roundTo(wasRing ? layout.size * chord : layout.size / chord, 2), 0.01);
    if (wasRing)
        changed = valueRow(layout.size, {"radius",
                                         "Radius",
                                         "Of the ring. Drag a copy's square to place it by hand.",
                                         doc::Unit::Length,
                                         {0.01}}) ||
                  changed;
    else if (layout.formation)
        changed = valueRow(layout.size, {"spacing",
                                         "Spacing",
                                         "Between neighbours. Drag a copy's square to place it by hand.",
                                         doc::Unit::Length,
                                         {0.01}}) ||
                  changed;
    if (!changed || !index) return;
    copies.change("Formation", [&](doc::Copies& edited) {
        edited.offsets.clear();
        if (*index + 1 < names.size())
            edited.offsets =
                editor::formationOffsets(static_cast<editor::Formation>(*index), edited.count, layout.size,
                                         inspected.motion, inspected.scene.document.plane);
    });
}

void countRow(const Inspected& inspected, const Arrangement& layout) {
    const auto isLoose = [](const doc::Track& track) {
        return !track.copies || track.copies->offsets.empty();
    };
    if (!inspected.alone() && !inspected.track.all("loose", isLoose)) return;
    static const doc::Extras none;
    const auto reach = [tracks = inspected.track](doc::Document& document, const FormulaSite::Edit& edit) {
        tracks.reach(document, [&](doc::Track& track) {
            doc::Copies copies = track.copies.value_or(doc::Copies{.interval = 0.2});
            edit(copies.extras);
            if (track.copies || !copies.extras.empty()) track.copies = std::move(copies);
        });
    };
    const std::optional<doc::Copies>& given = inspected.track.value.copies;
    const FormulaSite formulas(given ? &given->extras : &none, {CopiesFields::count.info.key}, reach);
    inspected.track.derivedRow(
        CopiesFields::count.info,
        [](const doc::Track& track) { return track.copies ? track.copies->count : 1; },
        [&](doc::Track& track, int count) {
            if (!track.copies) track.copies = doc::Copies{.interval = 0.2};
            track.copies->count = count;
            if (layout.formation)
                track.copies->offsets = editor::formationOffsets(
                    *layout.formation, count, layout.size, inspected.motion, inspected.scene.document.plane);
            if (count == 1) track.copies.reset();
            editor::widenSpreadForGap(track, inspected.scene.document.plane);
        });
}

void selectedCopyRow(const Inspected& inspected, const Bound<doc::Copies>& copies) {
    const editor::Handle handle = inspected.editor.session.selection().handle;
    if (handle.kind != editor::Handle::Kind::Copy || handle.index >= copies.value.offsets.size()) return;
    const FormulaSite formulas =
        copies.site({CopiesFields::offsets.info.key, handle.index, copies.value.offsets.size()}, "offset");
    if (Vec3 offset = copies.value.offsets[handle.index];
        valueRow(offset, {"copy offset", Words(Message("Copy {0}", handle.index)).shown,
                          "This copy's offset.", doc::Unit::Length}))
        copies.change("Move copy", [&](doc::Copies& edited) { edited.offsets[handle.index] = offset; });
}

} // namespace

void copiesSection(const Inspected& inspected) {
    const std::optional<doc::Copies>& given = inspected.track.value.copies;
    if (!section("Copies", given.has_value(), given && inspected.alone() ? concat(given->count) : "")) return;
    ImGui::PushID("copies");
    const Arrangement layout =
        remembered("layout", std::tuple(inspected.motion.track, context().plane, context().lengths),
                   [&] { return given && inspected.alone() ? recognise(inspected, *given) : Arrangement{}; });
    countRow(inspected, layout);
    if (inspected.track.all("copied", [](const doc::Track& track) { return track.copies.has_value(); })) {
        const Bound<doc::Copies> copies =
            inspected.track.part([](auto& owner) -> auto& { return *owner.copies; });
        copies.row(CopiesFields::interval);
        if (inspected.alone()) {
            formationRows(inspected, copies, layout);
            selectedCopyRow(inspected, copies);
        }
        copies.row(CopiesFields::spread);
        inspected.track.derivedRow(
            CopiesFields::gap.info, [](const doc::Track& track) { return track.copies->gap; },
            [&](doc::Track& track, double gap) {
                track.copies->gap = gap;
                editor::widenSpreadForGap(track, inspected.scene.document.plane);
            });
        const Bound<doc::Vary> vary = copies.part([](auto& owner) -> auto& { return owner.vary; });
        ImGui::PushID("vary");
        for (const auto& field : {VaryFields::start, VaryFields::speed, VaryFields::scale})
            vary.row(field);
        ImGui::PopID();
        copies.row(CopiesFields::seed);
    }
    ImGui::PopID();
}

} // namespace arcline::ui
