// A pattern as a track, whose copies are its shots.
#pragma once

#include "motion/emitter/shot_tables.hpp"

namespace arcline::motion {

/// What ends a shot early, and where that is without its modifiers.
struct ShotStop {
    doc::Id by = doc::Id::None; ///< An obstacle, or a row of the scenery.
    Vec3 place{0};
};

class EmitterTrajectory final : public Trajectory, public Poser {
public:
    /// `timing` is the pattern's. `stops` has one for each shot, or is empty.
    EmitterTrajectory(Timing timing, Pattern pattern, std::vector<ShotStop> stops = {});

    const Pattern& pattern() const { return pattern_; }
    const ShotTables& tables() const { return tables_; }
    ShotStop stopOf(std::size_t shot) const { return stops_.empty() ? ShotStop{} : stops_[shot]; }
    /// The seconds of the longest way.
    double longest() const { return longest_; }

    State state(const Moment& moment) const override;
    Vec3 place(const Moment& moment) const override;
    Pose pose(const Moment& moment) const override;
    bool onlyMovesAndTurns() const override { return allShown_ && pattern_.way->onlyMovesAndTurns(); }
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;

    /// Every shot, in flight or not. `out` holds no more than there are.
    void placeAll(double time, std::span<glm::vec3> out) const;
    /// Adds the shots that are shown in flight, at a cost that follows their number: their indices to `shots`
    /// and their positions to `places`.
    void addInFlight(double time, std::vector<std::uint32_t>& shots, std::vector<glm::vec3>& places) const;

private:
    std::pair<Vec3, Bearing> leaving(const Burst& burst, double round) const;
    double roundOf(std::size_t burst, double time) const;
    void placeBurst(std::size_t burst, double time, std::span<glm::vec3> out) const;

    Pattern pattern_;
    ShotTables tables_;
    std::vector<ShotStop> stops_;
    std::vector<FiredShot> fired_;         // Each shot's first flight.
    std::vector<std::uint32_t> indices_;   // 0, 1, 2 and so on.
    std::vector<std::uint32_t> single_;    // The bursts that are shown and fire once, by time.
    std::vector<std::uint32_t> recurring_; // The others that are shown.
    double longest_ = 0;
    bool allShown_ = true;
};

} // namespace arcline::motion
