#include "editor/playtest/playtest.hpp"

#include "editor/actions/lists.hpp"

namespace arcline::editor {
namespace {

void togglePlaytest(Editor& e) {
    e.lookingThrough = false;
    e.playtest->running() ? e.playtest->stop() : e.playtest->start();
}

Reason needsHero(const Editor& e) {
    return e.playtest->running() || e.playtest->chooseHero()
               ? ""
               : "Select the track or anchor that the mouse is to move";
}

} // namespace

// clang-format off
Actions playtestActions() {
    return {
        {"playtest.toggle", "Play It", "F5", "Move the selected track or anchor with the mouse, while shots and missiles go for it.",
            togglePlaytest, needsHero, [](const Editor& e) { return e.playtest->running(); }},
        {"playtest.keep", "Keep the Run", "", "Make the last playtest a track, to scrub and tune against.",
            [](Editor& e) { e.playtest->keep(); },
            [](const Editor& e) -> Reason { return e.playtest->run() ? "" : "Play it first"; }},
    };
}
// clang-format on

} // namespace arcline::editor
