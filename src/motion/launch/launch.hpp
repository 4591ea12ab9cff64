#pragma once

#include "curves/solid.hpp"
#include "motion/core/facing.hpp"
#include "motion/core/status.hpp"

#include <algorithm>
#include <span>

namespace arcline::motion {

struct SolvedScene;

curves::Solid solidOf(const doc::Obstacle& obstacle);

/// One copy's whole pass: the aimed flight, and what bounces and obstacles make of it.
struct FlightPath {
    struct Piece {
        double begins;
        curves::Ballistic way;
    };
    struct Contact {
        double time;
        Vec3 position;
        std::optional<Vec3> normal; ///< Unless it only stops there.
        doc::Id with;               ///< An obstacle, a row of the scenery, or none for the floor.
    };
    Flight flight;
    std::vector<Piece> pieces;
    std::vector<double> bounces;   ///< The impact and the later touches that happen, if it bounces.
    std::vector<Contact> contacts; ///< Where it is stopped, or all that it meets as it rebounds.
    double duration = 0;
    Vec3 last{0};
    std::optional<doc::Id> stoppedBy; ///< An obstacle, or a row of the scenery.
    std::optional<Vec3> goal;         ///< Of a banked launch, whose `flight` only leads to its aim.

    static FlightPath fly(const Flight& flight, const doc::Track& track, std::size_t copy,
                          const SolvedScene& scene, const std::optional<Vec3>& goal = {});
    Vec3 target() const { return goal.value_or(flight.to); }
    /// When it is highest: in the whole pass if it rebounds, and else before its impact.
    double apexTime() const;
    /// How far it then is above the higher of its start and the end of its `span`.
    double apex() const;
    /// The free flights from one bounce to the next. The first is `covered`.
    std::vector<Flight> hops() const;
    /// The flight as far as it gets: up to the obstacle, if it meets one before its impact.
    Flight covered() const;
    /// From its start to where it is stopped or its rebounds end; else to its impact.
    Vec3 span() const { return (contacts.empty() ? flight.to : last) - flight.from; }
    bool touches(doc::Id solid) const;
    /// Appends a free flight, as two pieces if gravity changes at its top.
    void addHop(const Vec3& from, const Vec3& velocity, double seconds);
    /// Drops what comes after a time.
    void endAt(double time);
    /// The first time, from `since` on, at which a ball is clear of a solid; infinite if it stays in it for
    /// `within` seconds. A shot fired from on or inside one, such as its own gun, hits that only afterwards.
    double timeClearOf(const curves::Solid& solid, double radius, double since, double within) const;
    /// The first result of `find(way, from, to)`, which is in a piece's own time, between two times.
    template <class Find>
    std::optional<double> firstWithin(double from, double to, Find find) const {
        to = std::min(to, duration);
        if (!(from < to)) return std::nullopt;
        for (const Piece& piece : std::span(&pieceAt(from, Side::After), pieces.data() + pieces.size())) {
            const double begins = std::max(from - piece.begins, 0.0);
            const double ends = std::min(to, endOf(piece)) - piece.begins;
            if (begins >= ends) continue;
            if (const std::optional<double> found = find(piece.way, begins, ends))
                return piece.begins + *found;
        }
        return std::nullopt;
    }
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
