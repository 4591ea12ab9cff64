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
    LiveMissiles(const SolvedScene& scene, const motion::Motion& motion, const Hero& hero,
                 const Threat* parent)
        : Threat(motion), scene_(scene), pattern_(motion.emitter() ? &motion.emitter()->pattern() : nullptr),
          missiles_(*anyChasesOf(motion)),
          target_(motion::missileOf(*motion.track, scene.document)->as<doc::Missile>()->target), hero_(hero),
          parent_(parent), latest_(motion.timing().copies) {
        for (std::size_t copy = 0; copy < motion.timing().copies; ++copy) {
            if (!pattern_ || pattern_->bursts[copy / pattern_->count].shown)
                waiting_.emplace(motion.timing().clockOf(copy).start, copy);
        }
    }

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        while (!waiting_.empty() && waiting_.top().first < move.to) {
            const auto [time, copy] = waiting_.top();
            waiting_.pop();
            if (const std::optional<MissileSettings> settings = settingsOf(copy, time, move.at(time)))
                flying_.push_back({Missile(*settings), copy});
            if (const double next = time + motion().timing().clockOf(copy).period; next > time)
                waiting_.emplace(next, copy);
        }
        const auto target = [&](double time) {
            const std::optional<Vec3> live = hero_.locate(target_, move.at(time));
            return live ? *live : scene_.locate(target_, time);
        };
        ends_.clear();
        for (auto& [missile, copy] : flying_) {
            const double start = missile.settings().start;
            const Missile::State state = missile.advance(move.to - start - missile.time(), target);
            if (state == Missile::State::Hit && target_.track == hero_.id)
                hits.push_back({start + missile.time(), missile.position(), motion().track->id});
            latest_[copy] = {poseNow(missile), start + missile.time()};
            if (state != Missile::State::Flying) ends_.emplace_back(start + missile.time(), copy);
        }
        std::erase_if(flying_,
                      [](const Flying& each) { return each.missile.state() != Missile::State::Flying; });
        places_.clear();
        for (const Flying& each : flying_)
            places_.emplace_back(each.missile.position());
    }

    bool finished() const override { return waiting_.empty() && flying_.empty(); }

    Pose poseOf(std::size_t shot) const override { return poseNow(flying_[shot].missile); }
    bool endsWhenItHits() const override { return true; }
    std::span<const std::pair<double, std::size_t>> ends() const override { return ends_; }
    bool fromHero() const override {
        return parent_ ? parent_->fromHero() : motion().track->home().track == hero_.id;
    }

    std::optional<Pose> poseOfCopy(std::size_t copy, double time) const override {
        if (!latest_[copy] || time > latest_[copy]->second + 1e-9) return std::nullopt;
        Pose pose = latest_[copy]->first;
        pose.position += pose.velocity * (time - latest_[copy]->second);
        return pose;
    }

private:
    using Due = std::pair<double, std::size_t>; // A scene time and a copy.
    struct Flying {
        Missile missile;
        std::size_t copy;
    };

    Pose poseNow(const Missile& missile) const {
        const bool flat = scene_.document.plane == doc::Plane::XY;
        return {missile.position(), missile.direction() * missile.speed(),
                motion::lookRotation(missile.direction(), flat).value_or(noRotation)};
    }

    // None if the shot that it leaves is gone.
    std::optional<MissileSettings> settingsOf(std::size_t copy, double time, const Vec3& hero) const {
        MissileSettings settings = missiles_.chase(copy).settings();
        const double previewed = std::exchange(settings.start, time);
        const doc::Place from = motion().track->home();
        std::optional<Vec3> muzzle = hero_.locate(from, hero);
        if (parent_) {
            const std::optional<Pose> source =
                parent_->poseOfCopy(pattern_ ? pattern_->bursts[copy / pattern_->count].source : 0, time);
            if (!source) return std::nullopt;
            muzzle = source->position + source->rotation * from.offset;
        }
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
    const Threat* parent_; // Whose live shots it is fired from, or null.
    std::vector<std::optional<std::pair<Pose, double>>> latest_; // Each copy's, with its scene time.
    std::vector<Due> ends_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> waiting_;
    std::vector<Flying> flying_;
};

} // namespace

std::unique_ptr<Threat> makeLiveMissiles(const SolvedScene& scene, const motion::Motion& motion,
                                         const Hero& hero, const Threat* parent) {
    return std::make_unique<LiveMissiles>(scene, motion, hero, parent);
}

} // namespace arcline::editor
