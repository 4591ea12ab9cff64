// One object that plays other tracks in turn.
#pragma once

#include "motion/core/trajectory.hpp"
#include "motion/sequence/plays.hpp"

namespace arcline::motion {

/// A time this near a join is on it: above the rounding of scene times, and below what a fitter resolves.
inline constexpr double nearJoin = 1e-10;

/// Sets the seconds into a step's pass, at a speed of 1, as its track's own clock would give them.
void windTo(Moment& moment, const Clock& part, double seconds, bool reverse);

class SequenceTrajectory final : public Trajectory {
public:
    /// `parts` has the trajectory of each step, which is null for a wait. Joins and blends are measured here,
    /// once, in the first pass of copy 0.
    SequenceTrajectory(Timing timing, const doc::Track& track, std::vector<Play> plays, std::size_t looped,
                       std::vector<std::shared_ptr<const Trajectory>> parts, std::optional<doc::Plane> plane);
    /// The same plays with no blends, of other tracks that have the same clocks. They are moved as the others
    /// were if `joined`, and else not at all.
    SequenceTrajectory(const SequenceTrajectory& like, std::vector<std::shared_ptr<const Trajectory>> parts,
                       bool joined);

    State state(const Moment& moment) const override;
    Vec3 place(const Moment& moment) const override;
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;
    std::vector<double> jumps() const override;

    const std::vector<Play>& plays() const { return plays_; }
    /// Plays are timed by copy 0, and a copy may be faster or slower.
    double speedOf(std::size_t copy) const { return timing().copy(copy).speed; }
    std::size_t playAt(const Moment& moment) const;
    /// Of the track that a play shows.
    const std::shared_ptr<const Trajectory>& partOf(std::size_t play) const {
        return parts_[plays_[play].shows];
    }
    /// What its join, and the copy's offset, do to that track.
    Placement placementOf(std::size_t play, std::size_t copy) const;

    /// A moment as one play sees it. It cannot be copied, since its moment points into it.
    class Cue {
    public:
        Cue(const SequenceTrajectory& sequence, std::size_t index, const Moment& outer);
        Cue(const SequenceTrajectory& sequence, const Moment& outer)
            : Cue(sequence, sequence.playAt(outer), outer) {}
        Cue(const Cue&) = delete;
        Cue& operator=(const Cue&) = delete;

        std::size_t play;
        Placement placement;
        Moment moment; ///< Of the play's track.

    private:
        Placement inScene_; // With those of the sequences that this one is a step of.
    };
    /// Where a play begins (`Side::After`) or ends, in the first pass and the direction of `like`.
    Cue edgeOf(std::size_t play, Side side, const Moment& like = {}) const;

    /// A blend under way.
    struct Fade {
        std::size_t from; ///< The play before.
        double share;     ///< Of the blend, gone.
        /// What is left of a difference.
        double weight() const { return 1 + share * share * (2 * share - 3); }
    };
    std::optional<Fade> fadeAt(std::size_t play, const Moment& moment) const;

    /// The state of a cue's track, as the sequence shows it.
    State shown(const Cue& cue, const Moment& moment, const State& state) const;
    /// Times into the pass for those into the pass of a play's track: two each if that goes there and back.
    void addTimes(std::size_t play, std::span<const double> within, std::vector<double>& times) const;

private:
    struct Joint {
        Placement placement;
        State gap; // The end of the play before, less this one's beginning.
    };

    double playTimeOf(const Moment& moment) const;
    State stateAtEdge(std::size_t play, Side side) const;
    Vec3 headingAt(std::size_t play, Side side, const Vec3& up) const;
    State gapBetween(std::size_t before, std::size_t after) const;
    void join(const doc::Sequence& sequence, const Vec3& up);

    std::vector<Play> plays_;
    std::size_t looped_;
    std::vector<std::shared_ptr<const Trajectory>> parts_;
    std::vector<Joint> joints_;
    State seamGap_;
};

class SequencePoser final : public Poser {
public:
    /// `parts` has the poser of each step, without its channels, which is null for a wait.
    SequencePoser(std::shared_ptr<const SequenceTrajectory> trajectory,
                  std::vector<std::shared_ptr<const Poser>> parts);

    Pose pose(const Moment& moment) const override;
    bool onlyMovesAndTurns() const override { return plain_; }

    const std::shared_ptr<const Poser>& partOf(std::size_t play) const {
        return parts_[trajectory_->plays()[play].shows];
    }

private:
    Pose turned(const SequenceTrajectory::Cue& cue) const;

    std::shared_ptr<const SequenceTrajectory> trajectory_;
    std::vector<std::shared_ptr<const Poser>> parts_;
    bool plain_;
};

} // namespace arcline::motion
