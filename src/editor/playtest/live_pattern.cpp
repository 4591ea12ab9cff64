// An emitter, fired by a Gun at the hero or from it.
#include "curves/swept.hpp"
#include "editor/playtest/threat.hpp"
#include "motion/emitter/emitter.hpp"

#include <arcline/gun.hpp>

#include <deque>

namespace arcline::editor {
namespace {

class LivePattern final : public Threat {
public:
    LivePattern(const motion::Motion& motion, const Hero& hero)
        : Threat(motion), track_(*motion.track->as<doc::Emitter>()), hero_(hero),
          start_(motion.timing().firstStart()), gun_(Track(motion)), seen_(gun_.capacity()),
          struck_(gun_.capacity(), -infinity) {}

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        if (move.to < start_) return;
        const Vec3 hero = move.at(std::max(start_, move.from));
        read_.emplace_back(move.to, hero);
        while (read_.size() > 1 && read_.front().first < move.from - 2 * motion().emitter()->longest())
            read_.pop_front();
        gun_.advance(std::max(move.to - start_ - gun_.time(), 0.0),
                     {.from = hero_.locate(track_.from, hero),
                      .aim = track_.aim ? hero_.locate(*track_.aim, hero) : std::nullopt});
        place();
        const std::size_t before = hits.size();
        if (!fromHero()) strike(move, hits);
        if (hits.size() > before) place();
    }

    bool finished() const override { return gun_.finished(); }
    Pose poseOf(std::size_t shot) const override { return gun_.pose(shot); }
    bool fromHero() const override { return track_.from.track == hero_.id; }

    std::optional<Pose> poseOfCopy(std::size_t copy, double time) const override {
        constexpr double slack = 1e-9; // As the gun's.
        const motion::Pattern& pattern = motion().emitter()->pattern();
        const motion::Burst& burst = pattern.bursts[copy / pattern.count];
        const double round = motion().timing().clockOf(copy).roundAt(time);
        const double fired = burst.time + round * burst.period;
        const auto read = std::ranges::lower_bound(read_, fired - slack, {}, &Read::first);
        if (read == read_.end() || struck_[copy] >= fired - slack) return std::nullopt;
        motion::Aiming aiming = pattern.aimingOf(burst, round);
        aiming.muzzle = hero_.locate(track_.from, read->second).value_or(aiming.muzzle);
        if (track_.aim) aiming.target = hero_.locate(*track_.aim, read->second).value_or(aiming.target);
        return pattern.pose(pattern.momentOf(copy, std::min(time - fired, pattern.shots[copy].life)),
                            aiming.muzzle, pattern.bearingOf(aiming));
    }

private:
    using Read = std::pair<double, Vec3>; // When a move ended, and the hero that its bursts read.
    struct Seen {
        glm::vec3 place{0};
        double time = -infinity;
    };

    void place() {
        places_.resize(gun_.count());
        gun_.positions(places_);
    }

    void strike(const HeroMove& move, std::vector<HeroHit>& hits) {
        const double reach = motion().track->bodyRadius() + hero_.radius;
        const double seconds = move.to - move.from;
        for (std::size_t shot = 0; shot < places_.size(); ++shot) {
            const Seen last = std::exchange(seen_[gun_.copy(shot)], {places_[shot], move.to});
            const Vec3 now(places_[shot]);
            const Vec3 before = last.time >= move.from ? Vec3(last.place) : now;
            if (!curves::sweptTouch(before - move.first, now - move.last, reach)) continue;
            // A copy that was fired again has jumped, which its velocity tells.
            const Pose pose = gun_.pose(shot);
            const Vec3 came = before == now ? now : now - pose.velocity * seconds;
            const auto touch = curves::sweptTouch(came - move.first, now - move.last, reach);
            if (!touch || !pose.visible) continue;
            const double time = move.from + seconds * touch->from;
            hits.push_back({time, glm::mix(came, now, touch->from), motion().track->id});
            struck_[gun_.copy(shot)] = move.to;
            gun_.remove(shot);
        }
    }

    const doc::Emitter& track_;
    Hero hero_;
    double start_;
    Gun gun_;
    std::vector<Seen> seen_;     // For each copy.
    std::vector<double> struck_; // The same: the end of the move in which it last hit the hero.
    std::deque<Read> read_;
};

} // namespace

std::unique_ptr<Threat> makeLivePattern(const motion::Motion& motion, const Hero& hero) {
    return std::make_unique<LivePattern>(motion, hero);
}

} // namespace arcline::editor
