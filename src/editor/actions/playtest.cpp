#include "editor/playtest/playtest.hpp"

#include "editor/actions/lists.hpp"
#include "editor/edits/presets.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"

namespace arcline::editor {
namespace {

void togglePlaytest(Editor& e) {
    e.lookingThrough = false;
    e.playtest->running() ? e.playtest->stop() : e.playtest->start();
}

void addPlayerAnchor(Editor& e) {
    doc::Track player = makeTrack(Preset::Anchor, e.viewport.camera, doc::earthGravity);
    player.name = "player";
    if (const std::optional<Vec2> screen = screenOf(e.session.document())) {
        player.as<doc::Anchor>()->position = {doc::screenUp(e.session.document()) *
                                              std::round(-0.375 * screen->y)};
        player.radius = std::ceil(std::min(screen->x, screen->y) / 60);
    }
    Id added = Id::None;
    const std::shared_ptr<const SolvedScene> before = e.session.sharedScene();
    if (!e.session.apply("Add player", [&](doc::Document& document) {
            added = addTrack(document, player);
            const doc::Place place{Vec3(0), added};
            for (const auto& track : before->document.tracks) {
                if (track->locked) continue;
                if (const auto* gun = track->as<doc::Emitter>(); gun && gun->aim && !gun->aim->linked())
                    document.edit(track->id).as<doc::Emitter>()->aim = place;
                if (const auto* missile = track->as<doc::Missile>(); missile && !missile->target.linked())
                    document.edit(track->id).as<doc::Missile>()->target = place;
            }
        }))
        return;
    e.session.select(Selection::of(added));
    e.viewport.putToolDown();
}

Reason needsHero(const Editor& e) {
    return e.playtest->running() || e.playtest->chooseHero()
               ? ""
               : "Choose Playback > Add a Player, or select the track that the mouse is to move";
}

} // namespace

// clang-format off
Actions playtestActions() {
    return {
        {"playtest.addPlayer", "Add a Player", "", "An anchor for the mouse to move. Missiles and aimed emitters that go for a fixed place now go for it.",
            addPlayerAnchor},
        {"playtest.toggle", "Play It", "F5", "Move the selected track or anchor with the mouse, while shots and missiles go for it.",
            togglePlaytest, needsHero, [](const Editor& e) { return e.playtest->running(); }},
        {"playtest.keep", "Keep the Run", "", "Make the last playtest a track, to scrub and tune against.",
            [](Editor& e) { e.playtest->keep(); },
            [](const Editor& e) -> Reason { return e.playtest->run() ? "" : "Play it first"; }},
    };
}
// clang-format on

} // namespace arcline::editor
