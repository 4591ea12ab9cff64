#pragma once

#include "motion/path/speed_profile.hpp"

namespace arcline::motion {

/// A stretch of a pass between two of a path's points, or a wait at one.
struct Leg {
    std::size_t fromPoint = 0; ///< On a closed path the last leg ends at one past the last point.
    std::size_t toPoint = 0;
    double begins = 0;
    double ends = 0;
    double from = 0; ///< A distance; under the pace `segment`, a parameter.
    double to = 0;
    doc::Ease ease{};
    double startSlope = 0; ///< For `smooth`.
    double endSlope = 0;
    const SpeedProfile* profile = nullptr; ///< In place of an ease. The schedule owns it.
    double waited = 0;                     ///< Before it, which the profile's time leaves out.
    /// Its ease may go beyond `from` and `to`, and the object faces forwards while it runs back.
    bool springs = false;
    /// It first moves away from `to`, and last moves back to it. A wait has those of the legs beside it.
    bool leavesBackwards = false;
    bool arrivesBackwards = false;

    bool isWait() const { return fromPoint == toPoint; }
    bool moves() const { return to > from && ends > begins; }
    bool isSteady() const { return ease.kind == doc::Ease::Kind::Linear && !profile; }
    /// The ease at a share of the leg's time.
    Progress eased(double share, Side side = Side::After) const;
    /// From `from` to `to`, at a time of the pass.
    Progress at(double time, Side side = Side::After) const {
        if (!isSteady() || !(time > begins && time < ends)) return easedAt(time, side);
        const double rate = (to - from) / (ends - begins);
        return {from + (time - begins) * rate, rate};
    }
    /// When it first gets to a value between `from` and `to`.
    double timeAt(double value) const;
    /// When it passes a value between two times, between which it goes one way.
    double timeBetween(double early, double late, double value) const;
    /// The times at which its ease turns or has a corner, in order, and then `ends`.
    std::vector<double> turns() const;

private:
    Progress easedAt(double time, Side side) const;
};

} // namespace arcline::motion
