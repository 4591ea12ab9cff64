#include "editor/playtest/threat.hpp"

#include "motion/emitter/chased_way.hpp"

#include <algorithm>

namespace arcline::editor {

std::unique_ptr<Threat> makeThreat(const SolvedScene& scene, const motion::Motion& motion, const Hero& hero) {
    const doc::Track& track = *motion.track;
    if (track.id == hero.id || track.hidden || track.part || !motion.status.solved()) return nullptr;
    if (const doc::Track* missile = motion::missileOf(track, scene.document)) {
        if (missile->as<doc::Missile>()->target.track == hero.id || track.home().track == hero.id)
            return makeLiveMissiles(scene, motion, hero);
    }
    if (motion.emitter()) return makeLivePattern(motion, hero);
    const bool listed = std::ranges::count(track.hits, hero.id) > 0 ||
                        std::ranges::count(scene.find(hero.id)->track->hits, track.id) > 0;
    return listed ? makeHazard(motion, hero) : nullptr;
}

} // namespace arcline::editor
