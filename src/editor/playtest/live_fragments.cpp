// An emitter that is fired from the live shots of another track, as a firework's sparks are. A Gun has only
// one gunner, so each burst is led to its own here.
#include "curves/swept.hpp"
#include "editor/playtest/threat.hpp"
#include "motion/emitter/emitter.hpp"

#include <map>
#include <queue>

namespace arcline::editor {
namespace {

class LiveFragments final : public Threat {
public:
    LiveFragments(const motion::Motion& motion, const Hero& hero, const Threat& parent)
        : Threat(motion), track_(*motion.track->as<doc::Emitter>()), pattern_(motion.emitter()->pattern()),
          hero_(hero), parent_(parent), leavings_(pattern_.bursts.size()),
          struck_(pattern_.shots.size(), -infinity) {
        const doc::Time tie = motion.track->anchor();
        waitsForEnds_ = parent.endsWhenItHits() && tie.track == track_.from.track && !motion.track->end &&
                        (tie.marker == "end" || tie.marker == "hit");
        for (std::size_t burst = 0; burst < pattern_.bursts.size(); ++burst) {
            if (waitsForEnds_)
                firstBursts_.try_emplace(pattern_.bursts[burst].source, burst);
            else if (pattern_.bursts[burst].shown)
                due_.emplace(pattern_.bursts[burst].time, burst);
        }
    }

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        if (waitsForEnds_) awaitEnds();
        while (!due_.empty() && due_.top().first <= move.to) {
            const auto [time, burst] = due_.top();
            due_.pop();
            fire(burst, time, move.at(time));
            if (const double next = time + pattern_.bursts[burst].period; next > time && !waitsForEnds_)
                due_.emplace(next, burst);
        }
        std::vector<glm::vec3> before(shots_.size());
        places_.resize(shots_.size());
        motion().emitter()->tables().place(fired_, shots_.data(), move.from, before.data());
        motion().emitter()->tables().place(fired_, shots_.data(), move.to, places_.data());
        now_ = move.to;
        const double reach = motion().track->bodyRadius() + hero_.radius;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < shots_.size(); ++i) {
            const Vec3 came(before[i]);
            const Vec3 now(places_[i]);
            if (const auto touch = curves::sweptTouch(came - move.first, now - move.last, reach);
                touch && !fromHero()) {
                const double time =
                    std::max(std::lerp(move.from, move.to, touch->from), leavingOf(shots_[i]).time);
                hits.push_back({time, glm::mix(came, now, touch->from), motion().track->id});
                struck_[shots_[i]] = time;
            } else if (leavingOf(shots_[i]).time + pattern_.shots[shots_[i]].life >= now_) {
                fired_[kept] = fired_[i];
                shots_[kept] = shots_[i];
                places_[kept++] = places_[i];
            }
        }
        fired_.resize(kept);
        shots_.resize(kept);
        places_.resize(kept);
    }

    bool finished() const override { return due_.empty() && shots_.empty(); }
    bool fromHero() const override { return parent_.fromHero(); }
    Pose poseOf(std::size_t shot) const override { return poseOfCopy(shots_[shot], now_).value_or(Pose{}); }

    std::optional<Pose> poseOfCopy(std::size_t copy, double time) const override {
        const Leaving& leaving = leavingOf(copy);
        if (leaving.skipped || (struck_[copy] >= leaving.time && struck_[copy] <= time)) return std::nullopt;
        return pattern_.pose(
            pattern_.momentOf(copy, std::min(time - leaving.time, pattern_.shots[copy].life)), leaving.muzzle,
            leaving.bearing);
    }

private:
    using Due = std::pair<double, std::size_t>; // A scene time and a burst.
    struct Leaving {
        double time = -infinity;
        Vec3 muzzle{0};
        motion::Bearing bearing{};
        bool skipped = true; // Its source was gone.
    };

    const Leaving& leavingOf(std::size_t shot) const { return leavings_[shot / pattern_.count]; }

    void awaitEnds() {
        for (const auto& [time, copy] : parent_.ends()) {
            const auto first = firstBursts_.find(copy);
            if (first == firstBursts_.end()) continue;
            for (int burst = 0; burst < track_.bursts; ++burst)
                due_.emplace(time + std::max(motion().track->anchor().offset, 0.0) + burst * track_.interval,
                             first->second + static_cast<std::size_t>(burst));
            if (!track_.at) firstBursts_.erase(first);
        }
    }

    void fire(std::size_t index, double time, const Vec3& hero) {
        const motion::Burst& burst = pattern_.bursts[index];
        const std::optional<Pose> source = parent_.poseOfCopy(burst.source, time);
        leavings_[index].skipped = !source;
        if (!source) return;
        motion::Aiming aiming = pattern_.read(burst, time);
        aiming.muzzle = source->position + source->rotation * track_.from.offset;
        if (pattern_.relative)
            aiming.facing = pattern_.compass.towards(source->rotation * pattern_.compass.front).yaw;
        if (track_.aim) aiming.target = hero_.locate(*track_.aim, hero).value_or(aiming.target);
        const Leaving& leaving = leavings_[index] = {time, aiming.muzzle, pattern_.bearingOf(aiming), false};
        for (std::size_t shot = index * pattern_.count; shot < (index + 1) * pattern_.count; ++shot) {
            fired_.push_back(motion().emitter()->tables().fire(shot, time, leaving.muzzle, leaving.bearing,
                                                               pattern_.shots[shot].life));
            shots_.push_back(static_cast<std::uint32_t>(shot));
        }
    }

    const doc::Emitter& track_;
    const motion::Pattern& pattern_;
    Hero hero_;
    const Threat& parent_;
    bool waitsForEnds_ = false;
    std::map<std::size_t, std::size_t> firstBursts_; // By source, while it waits for their ends.
    std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;
    std::vector<Leaving> leavings_; // Of each burst's latest firing.
    std::vector<double> struck_;    // When each copy last hit the hero.
    std::vector<motion::FiredShot> fired_;
    std::vector<std::uint32_t> shots_;
    double now_ = 0;
};

} // namespace

std::unique_ptr<Threat> makeLiveFragments(const motion::Motion& motion, const Hero& hero,
                                          const Threat& parent) {
    return std::make_unique<LiveFragments>(motion, hero, parent);
}

} // namespace arcline::editor
