// A track that moves as it was authored, and that the hero must not touch.
#include "curves/swept.hpp"
#include "editor/playtest/threat.hpp"

namespace arcline::editor {
namespace {

class Hazard final : public Threat {
public:
    Hazard(const motion::Motion& motion, const Hero& hero)
        : Threat(motion), reach_(motion.track->bodyRadius() + hero.radius),
          touching_(motion.timing().copies) {}

    void advance(const HeroMove& move, std::vector<HeroHit>& hits) override {
        const double seconds = move.to - move.from;
        for (std::size_t copy = 0; copy < touching_.size(); ++copy) {
            const Pose now = motion().pose(move.to, copy);
            // By its velocity, so that a jump passes through nothing.
            const Vec3 before = now.position - now.velocity * seconds;
            const auto touch = now.visible
                                   ? curves::sweptTouch(before - move.first, now.position - move.last, reach_)
                                   : std::nullopt;
            if (touch && !touching_[copy]) {
                const double time = move.from + seconds * touch->from;
                hits.push_back({time, move.at(time), motion().track->id});
            }
            touching_[copy] = touch.has_value();
        }
    }

    bool finished() const override { return !motion().timing().recurs(); }
    bool isLive() const override { return false; }

private:
    double reach_;
    std::vector<bool> touching_;
};

} // namespace

std::unique_ptr<Threat> makeHazard(const motion::Motion& motion, const Hero& hero) {
    return std::make_unique<Hazard>(motion, hero);
}

} // namespace arcline::editor
