// The tracks that can hit the hero of a playtest, played by the classes that games use.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// The hero's straight move between two scene times.
struct HeroMove {
    double from = 0;
    double to = 0;
    Vec3 first{0};
    Vec3 last{0};

    Vec3 at(double time) const {
        return to > from ? glm::mix(first, last, std::clamp((time - from) / (to - from), 0.0, 1.0)) : last;
    }
};

/// The track that the mouse moves.
struct Hero {
    Id id = Id::None;
    double radius = 0;

    /// Where a place is while the hero is at `position`, if it is on the hero. The hero never turns.
    std::optional<Vec3> locate(const doc::Place& place, const Vec3& position) const {
        return place.track == id ? std::optional(position + place.offset) : std::nullopt;
    }
};

struct HeroHit {
    double time = 0;
    Vec3 position{0};
    Id by = Id::None;
};

class Threat {
public:
    /// The motion must outlive it.
    explicit Threat(const motion::Motion& motion) : motion_(motion) {}
    Threat(const Threat&) = delete;
    Threat& operator=(const Threat&) = delete;
    virtual ~Threat() = default;

    const motion::Motion& motion() const { return motion_; }
    virtual void advance(const HeroMove& move, std::vector<HeroHit>& hits) = 0;
    /// It has nothing left to show that the preview's span does not.
    virtual bool finished() const = 0;

    /// Whether the shots below stand in for the track's own objects.
    virtual bool isLive() const { return true; }
    /// Of its shots in flight.
    std::span<const glm::vec3> places() const { return places_; }
    virtual Pose poseOf(std::size_t shot) const { return {places_[shot]}; }

    // For what is fired from its shots, which advances after it.
    /// Of a copy's flight, at a time in the last move. None if that has not begun, or was cut short.
    virtual std::optional<Pose> poseOfCopy(std::size_t /*copy*/, double /*time*/) const {
        return std::nullopt;
    }
    /// Whether its flights end at other times than in the preview, as a missile's do.
    virtual bool endsWhenItHits() const { return false; }
    /// If so, the scene times and the copies of those that ended in the last move.
    virtual std::span<const std::pair<double, std::size_t>> ends() const { return {}; }
    /// The hero's own shots do not hit it.
    virtual bool fromHero() const { return false; }

protected:
    std::vector<glm::vec3> places_;

private:
    const motion::Motion& motion_;
};

/// Of the tracks that have to do with the hero, each after the one that it is fired from. The scene must
/// outlive them.
std::vector<std::unique_ptr<Threat>> makeThreats(const SolvedScene& scene, const Hero& hero);

/// Each is defined in the file of its name.
std::unique_ptr<Threat> makeLiveMissiles(const SolvedScene& scene, const motion::Motion& motion,
                                         const Hero& hero, const Threat* parent);
std::unique_ptr<Threat> makeLiveFragments(const motion::Motion& motion, const Hero& hero,
                                          const Threat& parent);
std::unique_ptr<Threat> makeLivePattern(const motion::Motion& motion, const Hero& hero);
std::unique_ptr<Threat> makeHazard(const motion::Motion& motion, const Hero& hero);

} // namespace arcline::editor
