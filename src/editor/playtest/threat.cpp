#include "editor/playtest/threat.hpp"

#include "motion/emitter/chased_way.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::editor {
namespace {

class ThreatMaker {
public:
    ThreatMaker(const SolvedScene& scene, const Hero& hero) : scene_(scene), hero_(hero) {}

    // Null for a track that has nothing to do with the hero.
    const Threat* threatOf(const motion::Motion& motion) {
        if (const auto [known, isNew] = made_.try_emplace(motion.track->id); !isNew) return known->second;
        std::unique_ptr<Threat> threat = make(motion);
        return made_[motion.track->id] = threat ? threats.emplace_back(std::move(threat)).get() : nullptr;
    }

    std::vector<std::unique_ptr<Threat>> threats;

private:
    std::unique_ptr<Threat> make(const motion::Motion& motion) {
        const doc::Track& track = *motion.track;
        if (track.id == hero_.id || track.hidden || track.part || !motion.status.solved()) return nullptr;
        const motion::Motion* source = doc::canFireAt(track) ? scene_.find(track.home().track) : nullptr;
        const Threat* parent = source ? threatOf(*source) : nullptr;
        if (parent && !parent->isLive()) parent = nullptr;
        if (const doc::Track* missile = motion::missileOf(track, scene_.document)) {
            if (missile->as<doc::Missile>()->target.track == hero_.id || track.home().track == hero_.id ||
                parent)
                return makeLiveMissiles(scene_, motion, hero_, parent);
        }
        if (motion.emitter())
            return parent ? makeLiveFragments(motion, hero_, *parent) : makeLivePattern(motion, hero_);
        const bool listed = std::ranges::count(track.hits, hero_.id) > 0 ||
                            std::ranges::count(scene_.find(hero_.id)->track->hits, track.id) > 0;
        return listed ? makeHazard(motion, hero_) : nullptr;
    }

    const SolvedScene& scene_;
    Hero hero_;
    std::unordered_map<Id, const Threat*> made_;
};

} // namespace

std::vector<std::unique_ptr<Threat>> makeThreats(const SolvedScene& scene, const Hero& hero) {
    ThreatMaker maker(scene, hero);
    for (const auto& motion : scene.motions)
        maker.threatOf(*motion);
    return std::move(maker.threats);
}

} // namespace arcline::editor
