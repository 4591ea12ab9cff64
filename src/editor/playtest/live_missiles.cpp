// The copies of a missile track, or an emitter's shots of one, flown at the hero or from it.
#include "editor/playtest/threat.hpp"
#include "motion/emitter/chased_way.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/missile/chase.hpp"

#include <queue>

namespace arcline::editor {
namespace {

class LiveMissiles final : public Threat {
public:
    LiveMissiles(const SolvedScene& scene, const motion::Motion& motion, const Hero& hero)
        : Threat(motion), scene_(scene), pattern_(motion.emitter() ? &motion.emitter()->pattern() : nullptr),
          missiles_(*anyChasesOf(motion)),
          target_(motion::missileOf(*motion.track, scene.document)->as<doc::Missile>()->target), hero_(hero) {
        for (std::size_t copy = 0; copy < motion.timing().copies; ++copy) {
            if (!pattern_ || pattern_->bursts[copy / pattern_->count].shown)
                waiting_.emplace(motion.timing().clockOf(copy).start, copy);
        }
    }

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        while (!waiting_.empty() && waiting_.top().first < move.to) {
            const auto [time, copy] = waiting_.top();
            waiting_.pop();
            flying_.emplace_back(settingsOf(copy, time, move.at(time)));
            if (const double next = time + motion().timing().clockOf(copy).period; next > time)
                waiting_.emplace(next, copy);
        }
        const auto target = [&](double time) {
            const std::optional<Vec3> live = hero_.locate(target_, move.at(time));
            return live ? *live : scene_.locate(target_, time);
        };
        for (Missile& missile : flying_) {
            const double start = missile.settings().start;
            const Missile::State state = missile.advance(move.to - start - missile.time(), target);
            if (state == Missile::State::Hit && target_.track == hero_.id)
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
    using Due = std::pair<double, std::size_t>; // A scene time and a copy.

    MissileSettings settingsOf(std::size_t copy, double time, const Vec3& hero) const {
        MissileSettings settings = missiles_.chase(copy).settings();
        const double previewed = std::exchange(settings.start, time);
        const doc::Place from = motion().track->home();
        const std::optional<Vec3> muzzle = hero_.locate(from, hero);
        if (!pattern_) {
            // A copy keeps its offset from the muzzle.
            if (muzzle) settings.from += *muzzle - scene_.locate(from, previewed);
            return settings;
        }
        motion::Aiming aiming = pattern_->bursts[copy / pattern_->count].aiming;
        aiming.muzzle = muzzle.value_or(aiming.muzzle);
        const doc::Emitter& emitter = *motion().track->as<doc::Emitter>();
        if (emitter.aim) aiming.target = hero_.locate(*emitter.aim, hero).value_or(aiming.target);
        const motion::Compass& compass = pattern_->compass;
        settings.direction =
            compass.turn(pattern_->bearingOf(aiming) + pattern_->shots[copy].bearing) * compass.front;
        settings.from = aiming.muzzle + settings.direction * emitter.ring;
        return settings;
    }

    const SolvedScene& scene_;
    const motion::Pattern* pattern_;
    const motion::MissileTrajectory& missiles_;
    const doc::Place& target_;
    Hero hero_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> waiting_;
    std::vector<Missile> flying_;
};

} // namespace

std::unique_ptr<Threat> makeLiveMissiles(const SolvedScene& scene, const motion::Motion& motion,
                                         const Hero& hero) {
    return std::make_unique<LiveMissiles>(scene, motion, hero);
}

} // namespace arcline::editor
