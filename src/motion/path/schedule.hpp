#pragma once

#include "curves/spline.hpp"
#include "document/model/model.hpp"
#include "motion/core/ease.hpp"

#include <arcline/result.hpp>

namespace arcline::motion {

/// Seconds that count as none, since dividing by them would overflow.
inline constexpr double instant = 1e-100;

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

    bool isWait() const { return fromPoint == toPoint; }
    bool moves() const { return to > from && ends > begins; }
    /// The ease at a share of the leg's time.
    Progress eased(double share) const;
    /// Between `from` and `to`, at a time of the pass.
    Progress at(double time) const {
        if (ease.kind != doc::Ease::Kind::Linear || !(time > begins && time < ends)) return easedAt(time);
        const double rate = (to - from) / (ends - begins);
        return {from + (time - begins) * rate, rate};
    }
    /// When it first gets to a value between `from` and `to`.
    double timeAt(double value) const;

private:
    Progress easedAt(double time) const;
};

/// When a path is where: its arrivals, waits and eases, solved into legs that cover the pass in order.
class Schedule {
public:
    /// Fails, naming the points, when the timing contradicts itself.
    static Result<Schedule> plan(const doc::Path& path, const curves::Spline& spline);

    double duration() const { return legs_.back().ends; }
    const std::vector<Leg>& legs() const { return legs_; }
    const Leg& legAt(double time, Side side) const {
        return legs_.size() == 1 ? legs_[0] : findLeg(time, side);
    }
    /// The leg that first reaches a parameter of the path.
    const Leg& legReaching(double parameter) const;

private:
    const Leg& findLeg(double time, Side side) const;

    std::vector<Leg> legs_;
};

} // namespace arcline::motion
