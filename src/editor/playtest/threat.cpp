#include "editor/playtest/threat.hpp"

#include <algorithm>

namespace arcline::editor {

std::unique_ptr<Threat> makeThreat(const SolvedScene& scene, const motion::Motion& motion, const Hero& hero) {
    const doc::Track& track = *motion.track;
    if (track.id == hero.id || track.hidden || !motion.status.solved()) return nullptr;
    if (const auto* missile = track.as<doc::Missile>();
        missile && (missile->target.track == hero.id || missile->from.track == hero.id))
        return makeLiveMissiles(scene, motion, hero);
    const bool listed = std::ranges::count(track.hits, hero.id) > 0 ||
                        std::ranges::count(scene.find(hero.id)->track->hits, track.id) > 0;
    return listed ? makeHazard(motion, hero) : nullptr;
}

} // namespace arcline::editor
