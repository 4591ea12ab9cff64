#include "view/cast.hpp"

#include "editor/playtest/playtest.hpp"
#include "motion/emitter/emitter.hpp"
#include "view/layers.hpp"

namespace arcline::view {

std::vector<Actor> castOf(const editor::Editor& editor, std::size_t most,
                          const std::function<bool(const motion::Motion&)>& wanted) {
    const double time = editor.playback.time;
    const editor::SolvedScene& scene = editor.session.scene();
    std::vector<const motion::Motion*> motions;
    const auto consider = [&](const motion::Motion* motion) {
        if (!motion || motions.size() == most || (wanted && !wanted(*motion)) || !isActing(editor, *motion))
            return;
        const doc::Traits traits = motion->track->traits();
        if (traits.hasObject && !motion->hasLens() && !editor.playtest->standsInFor(motion->track->id))
            motions.push_back(motion);
    };
    const editor::Selection& selection = editor.session.selection();
    for (const doc::Id item : selection.items)
        consider(scene.find(item));
    for (std::size_t i = 0; i < scene.motions.size() && motions.size() < most; ++i) {
        if (!selection.has(scene.motions[i]->track->id)) consider(scene.motions[i].get());
    }
    std::vector<Actor> cast;
    for (std::size_t i = 0; i < motions.size(); ++i) {
        const motion::Motion& motion = *motions[i];
        const std::size_t room = most - (motions.size() - 1 - i);
        const auto add = [&](std::size_t copy) {
            if (const Pose pose = motion.pose(time, copy); pose.visible)
                cast.push_back({&motion, copy, pose});
        };
        // Few of a huge crowd's objects would be found, at the cost of asking all.
        if (motion.emitter() && motion.timing().copies <= 20 * most) {
            std::vector<std::uint32_t> shots;
            std::vector<glm::vec3> places;
            motion.emitter()->addInFlight(time, shots, places);
            for (std::size_t shot = 0; shot < shots.size() && cast.size() < room; ++shot)
                add(shots[shot]);
        } else if (!motion.emitter()) {
            for (std::size_t copy = 0;
                 copy < std::min(motion.timing().copies, 4 * most) && cast.size() < room; ++copy)
                add(copy);
        }
    }
    return cast;
}

} // namespace arcline::view
