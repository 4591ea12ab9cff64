#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "document/model/screen.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

void tiedTracksSection(const Inspected& inspected) {
    const auto& tied = remembered("tied tracks", selectionKey(inspected.editor.session), [&] {
        std::vector<doc::Id> ids;
        for (const auto& track : inspected.scene.document.tracks) {
            if (doc::refersTo(*track, inspected.id())) ids.push_back(track->id);
        }
        return ids;
    });
    if (!section("Tied to It", true, Message::verbatim(concat(tied.size())))) return;
    if (tied.empty()) wrapped("Drag an end or a point of another track onto this anchor.", tone::quiet);
    visibleRows(tied.size(), listPitch(), [&](std::size_t row) {
        const doc::Track& track = *inspected.scene.find(tied[row])->track;
        if (listRow(static_cast<int>(row), iconOf(track), track.name, false,
                    view::colorOf(inspected.scene, track.id)))
            inspected.editor.session.select(editor::Selection::of(track.id));
    });
}

} // namespace

void inspect(const Inspected& inspected, const doc::Anchor& anchor) {
    using F = doc::Fields<doc::Anchor>;
    const Bound<doc::Anchor> anchors = inspected.body<doc::Anchor>();
    if (section("Anchor")) {
        placeRows(inspected, anchors.part([](auto& each) -> auto& { return each.position; }),
                  F::position.info, inspected.motion.position(0));
        inspected.track.derivedRow(
            {"radius", "Radius", "Its size, in the view and for the game.", doc::Unit::Length,
             doc::notNegative},
            [](const doc::Track& track) { return track.bodyRadius(); },
            [](doc::Track& track, double radius) { track.radius = radius; });
        if (anchor.pin || doc::screenOf(inspected.scene.document)) anchors.row(F::pin, "No corner");
    }
    if (inspected.alone()) tiedTracksSection(inspected);
}

} // namespace arcline::ui
