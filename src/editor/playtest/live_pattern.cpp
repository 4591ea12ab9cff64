// An emitter, fired by a Gun at the hero or from it.
#include "curves/swept.hpp"
#include "editor/playtest/threat.hpp"

#include <arcline/gun.hpp>

namespace arcline::editor {
namespace {

class LivePattern final : public Threat {
public:
    LivePattern(const motion::Motion& motion, const Hero& hero)
        : Threat(motion), track_(*motion.track->as<doc::Emitter>()), hero_(hero),
          start_(motion.timing().firstStart()), gun_(Track(motion)), seen_(gun_.capacity()) {}

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        if (move.to < start_) return;
        const Vec3 hero = move.at(std::max(start_, move.from));
        gun_.advance(std::max(move.to - start_ - gun_.time(), 0.0),
                     {.from = hero_.locate(track_.from, hero),
                      .aim = track_.aim ? hero_.locate(*track_.aim, hero) : std::nullopt});
        place();
        const std::size_t before = hits.size();
        if (track_.from.track != hero_.id) strike(move, hits);
        if (hits.size() > before) place();
    }

    bool finished() const override { return gun_.finished(); }
    Pose poseOf(std::size_t shot) const override { return gun_.pose(shot); }

private:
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
            gun_.remove(shot);
        }
    }

    const doc::Emitter& track_;
    Hero hero_;
    double start_;
    Gun gun_;
    std::vector<Seen> seen_; // For each copy.
};

} // namespace

std::unique_ptr<Threat> makeLivePattern(const motion::Motion& motion, const Hero& hero) {
    return std::make_unique<LivePattern>(motion, hero);
}

} // namespace arcline::editor
