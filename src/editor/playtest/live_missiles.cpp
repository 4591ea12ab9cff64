// A missile track that chases the hero, or that the hero fires.
#include "editor/playtest/threat.hpp"
#include "motion/missile/chase.hpp"

namespace arcline::editor {
namespace {

class LiveMissiles final : public Threat {
public:
    LiveMissiles(const SolvedScene& scene, const motion::Motion& motion, const Hero& hero)
        : Threat(motion), scene_(scene), track_(*motion.track->as<doc::Missile>()), hero_(hero) {
        for (std::size_t copy = 0; copy < motion.timing().copies; ++copy)
            waiting_.push_back(chasesOf(motion)->chase(copy).settings());
        std::ranges::sort(waiting_, std::greater(), &MissileSettings::start);
    }

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        for (; !waiting_.empty() && waiting_.back().start < move.to; waiting_.pop_back())
            fire(waiting_.back(), move);
        const auto target = [&](double time) {
            const std::optional<Vec3> live = hero_.locate(track_.target, move.at(time));
            return live ? *live : scene_.locate(track_.target, time);
        };
        for (Missile& missile : flying_) {
            const double start = missile.settings().start;
            const Missile::State state = missile.advance(move.to - start - missile.time(), target);
            if (state == Missile::State::Hit && track_.target.track == hero_.id)
                hits.push_back({start + missile.time(), missile.position(), motion().track->id});
        }
        std::erase_if(flying_,
                      [](const Missile& missile) { return missile.state() != Missile::State::Flying; });
        places_.clear();
        for (const Missile& missile : flying_)
            places_.emplace_back(missile.position());
    }

    bool finished() const override { return waiting_.empty() && flying_.empty(); }

    Pose poseOf(std::size_t shot) const override {
        const Missile& missile = flying_[shot];
        const bool flat = scene_.document.plane == doc::Plane::XY;
        return {missile.position(), missile.direction() * missile.speed(),
                motion::lookRotation(missile.direction(), flat).value_or(noRotation)};
    }

private:
    void fire(MissileSettings settings, const HeroMove& move) {
        // A copy keeps its offset from the muzzle.
        if (const auto muzzle = hero_.locate(track_.from, move.at(settings.start)))
            settings.from += *muzzle - scene_.locate(track_.from, settings.start);
        flying_.emplace_back(settings);
    }

    const SolvedScene& scene_;
    const doc::Missile& track_;
    Hero hero_;
    std::vector<MissileSettings> waiting_; // The next is the last.
    std::vector<Missile> flying_;
};

} // namespace

std::unique_ptr<Threat> makeLiveMissiles(const SolvedScene& scene, const motion::Motion& motion,
                                         const Hero& hero) {
    return std::make_unique<LiveMissiles>(scene, motion, hero);
}

} // namespace arcline::editor
