#include "editor/session/pins.hpp"

#include "motion/build/open.hpp"

#include <algorithm>

namespace arcline::editor {

bool Pins::isShown(const Pin& pin) const {
    const motion::Motion* now = editor_.session.scene().find(pin.track());
    return now && !now->track->hidden;
}

std::vector<Id> Pins::selectedTracks() const {
    std::vector<Id> tracks = editor_.session.selection().items;
    std::erase_if(tracks, [&](Id item) { return !editor_.session.scene().find(item); });
    return tracks;
}

bool Pins::holdsSelection() const {
    const std::vector<Id> tracks = selectedTracks();
    return !tracks.empty() && std::ranges::all_of(tracks, [&](Id track) {
        return std::ranges::count(pins_, track, &Pin::track) > 0;
    });
}

void Pins::toggleSelection() {
    const bool unpins = holdsSelection();
    if (!unpins) editor_.simulation.finish();
    for (const Id track : selectedTracks()) {
        std::erase_if(pins_, [&](const Pin& pin) { return pin.track() == track; });
        const motion::Motion* motion = editor_.session.scene().find(track);
        if (!unpins) pins_.push_back({editor_.session.sharedScene(), motion, Trace::of(*motion)});
    }
    editor_.notice = unpins ? "" : "Pinned. Change the track, and a ghost shows it as it is now.";
}

void Pins::showGhostsOf(std::optional<std::string> variant) {
    ghostVariant_ = std::move(variant);
    haunted_.reset();
    updateGhosts();
}

void Pins::updateGhosts() {
    const std::shared_ptr<const SolvedScene>& shown = editor_.session.sharedScene();
    if (!ghostVariant_) return ghosts_.clear();
    if (std::exchange(haunted_, shown) == shown) return;
    ghosts_.clear();
    // Stepping agents at each frame of a drag would hold it up.
    Expected<SolvedScene> other =
        motion::retuned(*shown, {*ghostVariant_}, {.simulate = !editor_.session.busy() && !shown->stale});
    if (!other) return ghostVariant_.reset();
    const auto scene = std::make_shared<const SolvedScene>(std::move(*other));
    for (std::size_t i = 0; i < scene->motions.size(); ++i) {
        const motion::Motion& motion = *scene->motions[i];
        if (scene->motions[i] != shown->motions[i] && !motion.stale)
            ghosts_.push_back({scene, &motion, Trace::of(motion)});
    }
}

void Pins::update() {
    updateGhosts();
    if (editor_.session.stepCount() == 1)
        std::erase_if(pins_, [&](const Pin& pin) { return !editor_.session.scene().find(pin.track()); });
}

} // namespace arcline::editor
