#pragma once

#include "curves/solid.hpp"
#include "motion/core/facing.hpp"
#include "motion/core/status.hpp"

#include <span>

namespace arcline::motion {

struct SolvedScene;

curves::Solid solidOf(const doc::Obstacle& obstacle);

/// One copy's whole pass: the aimed flight, and what bounces and obstacles make of it.
struct FlightPath {
    struct Piece {
        double begins;
        curves::Parabola way;
    };
    Flight flight;
    std::vector<Piece> pieces;
    std::vector<double> bounces; ///< The impact and the later touches that happen, if it bounces.
    double duration = 0;
    Vec3 last{0};
    std::optional<doc::Id> stoppedBy; ///< An obstacle, or a row of the scenery.

    static FlightPath fly(const Flight& flight, const doc::Track& track, std::size_t copy,
                          const SolvedScene& scene);
    /// The flight as far as it gets: up to the obstacle, if it stops before its impact.
    Flight covered() const;
    /// From its start to where it is stopped, after a bounce too; else to its impact.
    Vec3 span() const { return (stoppedBy ? last : flight.to) - flight.from; }
    Vec3 position(double time) const;
    const Piece& pieceAt(double time, Side side) const;
    double endOf(const Piece& piece) const {
        return &piece == &pieces.back() ? duration : (&piece + 1)->begins;
    }
};

/// Cuts a copy's flight off where it first meets an obstacle or solid scenery.
void stopAtFirstHit(FlightPath& flightPath, const doc::Track& track, std::size_t copy,
                    const SolvedScene& scene);

class LaunchTrajectory final : public Trajectory {
public:
    LaunchTrajectory(const doc::Track& track, double start, std::vector<FlightPath> copies,
                     const std::shared_ptr<const CopyLayout>& layout);

    const FlightPath& flightPath(std::size_t copy = 0) const { return copies_[copy]; }
    State state(const Moment& moment) const override;
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;

private:
    std::vector<FlightPath> copies_;
};

std::shared_ptr<const Poser> poseLaunch(std::shared_ptr<const LaunchTrajectory> trajectory, Facing facing);

/// A launch with what it refers to already solved.
struct LaunchSetting {
    const doc::Track& track;
    double anchor; ///< The scene time of its `start`, or of its `end` if it has one.
    Site from;
    Site to;
    const SolvedScene& scene; ///< For its obstacles and scenery; it may lack its motions.
    std::optional<doc::Plane> plane;
    std::shared_ptr<const CopyLayout> layout{}; ///< In place of the track's `copies`.
};

struct LaunchOutcome {
    std::shared_ptr<const LaunchTrajectory> trajectory; ///< Null when there is no solution.
    Status status;
};
LaunchOutcome solveLaunch(const LaunchSetting& setting);

/// For a launch that has to come down: the document's gravity, or the Earth's if that is 0.
double someGravity(const doc::Document& document);

/// A launch's figures as the solver takes them, without its ends.
Shot shotOf(const doc::Launch& launch);

} // namespace arcline::motion
