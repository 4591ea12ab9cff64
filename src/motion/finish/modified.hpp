// A solved motion with its modifiers added.
#pragma once

#include "motion/finish/own_axes.hpp"
#include "motion/finish/timed_modifier.hpp"

namespace arcline::motion {

/// What modifiers do to a pose. The turn comes before its rotation.
struct Effect {
    Vec3 offset{0};
    Vec3 velocity{0};
    Quat turn = noRotation;
    Vec3 scale{1};
};

class ModifiedTrajectory final : public Trajectory {
public:
    /// `axes` is for tracks that need them. `flat` is for the XY plane.
    ModifiedTrajectory(std::shared_ptr<const Trajectory> base, std::span<const doc::Modifier> modifiers,
                       std::optional<OwnAxes> axes, bool flat);

    State state(const Moment& moment) const override;
    Vec3 place(const Moment& moment) const override;
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;
    std::vector<double> jumps() const override { return base_->jumps(); }
    const std::shared_ptr<const Trajectory>* beneath() const override { return &base_; }

    void modify(Pose& pose, const Moment& moment) const;

    /// All that depends on other tracks: the rotation in which `inFrame` acts. Null if there is none.
    const Site* frame() const { return axes_ && axes_->frame().moves() ? &axes_->frame() : nullptr; }
    /// These two make up the whole effect, and depend on the track's own clock alone. `inFrame` acts first.
    Effect inFrame(const Moment& moment) const;
    Effect inWorld(const Moment& moment) const;

    /// What `own` amplitudes are along.
    Quat axesAt(const Moment& moment) const;
    bool movesAlongAxes() const { return movesAlongAxes_; }
    bool scales() const { return scales_; }
    /// Whether its copies get different amounts at the same time into their passes.
    bool differsByCopy() const { return differsByCopy_; }
    Activity activity(std::size_t copy) const;
    /// Seconds after a copy's start, in no order, at which what runs on outside its first pass turns round.
    std::vector<double> breaksBeyond(std::size_t copy) const;

private:
    struct Entry {
        TimedModifier timed;
        doc::Modifier::On on;
        bool own;
        bool steers;
    };
    // Offsets alone, before any axes turn them.
    struct Swings {
        State world;
        State own;
    };

    std::span<const Entry> entriesOf(std::size_t copy) const {
        return std::span(entries_).subspan(timing().passOf(copy) * count_, count_);
    }
    template <class Test>
    Swings swingsAt(const Moment& moment, Test counts) const;
    State alongAxes(const State& swing, const Moment& moment) const;
    Quat frameAt(const Moment& moment) const;
    State outOfFrame(const State& offset, const Quat& rotation, const Moment& moment) const;
    State offsetAt(const Moment& moment) const;
    Quat turnOf(const Moment& moment, bool own) const;
    std::optional<Quat> steeringAt(const Moment& moment) const;
    Quat turnInFrame(const Moment& moment) const;
    Vec3 scaleAt(const Moment& moment) const;

    std::shared_ptr<const Trajectory> base_;
    std::optional<OwnAxes> axes_;
    std::vector<Entry> entries_; // Again for each pass of the timing.
    std::size_t count_ = 0;
    bool flat_;
    bool movesAlongAxes_ = false;
    bool turnsInWorld_ = false;
    bool turnsAboutAxes_ = false;
    bool steers_ = false;
    bool scales_ = false;
    bool differsByCopy_ = false;
};

std::shared_ptr<const Poser> poseModified(std::shared_ptr<const ModifiedTrajectory> trajectory,
                                          std::shared_ptr<const Poser> base);

} // namespace arcline::motion
