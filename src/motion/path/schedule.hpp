#pragma once

#include "curves/spline.hpp"
#include "document/model/model.hpp"
#include "motion/path/leg.hpp"

#include "base/expected.hpp"

namespace arcline::motion {

/// Seconds that count as none, since dividing by them would overflow.
inline constexpr double instant = 1e-100;

/// A time of a driven pass during which one limit holds it back. It has no length where the limit is a
/// point's cap or a sharp corner.
struct LimitSpan {
    double begins = 0;
    double ends = 0;
    Limit limit = Limit::None;
};

/// When a path is where: its arrivals, waits, eases or speeds, solved into legs that cover the pass in order.
class Schedule {
public:
    /// Fails, naming the points, when the timing contradicts itself.
    static Expected<Schedule> plan(const doc::Path& path, const curves::Spline& spline);

    double duration() const { return legs_.back().ends; }
    const std::vector<Leg>& legs() const { return legs_; }
    const Leg& legAt(double time, Side side) const {
        return legs_.size() == 1 ? legs_[0] : findLeg(time, side);
    }
    /// The leg that first reaches a parameter of the path.
    const Leg& legReaching(double parameter) const;
    /// Null unless the path has speeds at its points, or a drive.
    const SpeedProfile* profile() const { return profile_.get(); }
    /// In order; empty without a drive.
    std::vector<LimitSpan> limits() const;

private:
    const Leg& findLeg(double time, Side side) const;

    std::vector<Leg> legs_;
    std::shared_ptr<const SpeedProfile> profile_;
};

} // namespace arcline::motion
