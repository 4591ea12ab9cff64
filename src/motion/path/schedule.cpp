#include "motion/path/schedule.hpp"

#include "base/text.hpp"
#include "motion/path/speed_plan.hpp"

#include <algorithm>
#include <span>

namespace arcline::motion {
namespace {

using Kind = doc::Ease::Kind;

class Planner {
public:
    Planner(const doc::Path& path, const curves::Spline& spline)
        : path_(path), spline_(spline), last_(path.segmentCount()), lapEnd_(path.lapEnd()) {}

    Expected<std::vector<Leg>> run() {
        cut();
        std::size_t first = 0; // The first leg without times.
        for (std::size_t i = 0; i < legs_.size(); ++i) {
            const std::optional<double> arrive =
                legs_[i].isWait() ? std::nullopt : arrivalAt(legs_[i].toPoint);
            if (!arrive) continue;
            if (const auto timed = share(std::span(legs_).subspan(first, i + 1 - first), *arrive, true);
                !timed)
                return timed.error();
            first = i + 1;
        }
        if (const auto timed = finish(first); !timed) return timed.error();
        noteSprings();
        smooth();
        return std::move(legs_);
    }

private:
    const doc::Point& pointAt(std::size_t point) const {
        return point < path_.points.size() ? path_.points[point] : lapEnd_;
    }
    std::optional<double> arrivalAt(std::size_t point) const { return pointAt(point).arrive; }
    double progressAt(std::size_t point) const {
        return path_.pace == doc::Pace::Segment ? static_cast<double>(point) : spline_.startOf(point);
    }
    double lengthOf(std::span<const Leg> legs) const {
        return legs.empty() ? 0
                            : spline_.startOf(legs.back().toPoint) - spline_.startOf(legs.front().fromPoint);
    }
    static double waitsIn(std::span<const Leg> legs) {
        double sum = 0;
        for (const Leg& leg : legs)
            sum += leg.ends - leg.begins;
        return sum;
    }
    void addWait(std::size_t point, double seconds) {
        legs_.push_back({point, point, 0, seconds, progressAt(point), progressAt(point)});
    }

    // Until the times are shared out, a wait's `ends` is its length and a moving leg's is 0.
    void cut() {
        std::size_t from = 0;
        for (std::size_t i = 0; i <= last_; ++i) {
            const doc::Point& point = pointAt(i);
            if (i > 0 && (i == last_ || point.arrive || point.wait > 0 || point.ease)) {
                legs_.push_back({from, i, 0, 0, progressAt(from), progressAt(i),
                                 path_.points[from].ease.value_or(path_.ease)});
                from = i;
            }
            if (point.wait > 0 || last_ == 0) addWait(i, point.wait);
        }
    }

    Expected<void> finish(std::size_t first) {
        const std::span<Leg> rest = std::span(legs_).subspan(first);
        const bool endIsTimed = last_ > 0 && arrivalAt(last_);
        double duration = path_.duration.value_or(doc::defaultPathDuration);
        if (path_.speed || (endIsTimed && !path_.duration))
            duration = now_ + waitsIn(rest) + (path_.speed ? lengthOf(rest) / *path_.speed : 0);
        if (!(duration < 1e15)) return Failure{"at this speed the pass would never end. Raise the speed"};
        if (!rest.empty()) return share(rest, duration, false);
        if (duration < now_ - slack()) return contradiction(last_, last_, duration, 0, false);
        if (duration > now_) {
            addWait(last_, duration);
            legs_.back().begins = now_;
        }
        return {};
    }

    double slack() const { return 1e-12 * (1 + now_); }

    // Gives `legs` the time from now to `until`: waits take their own, and the rest goes by progress.
    Expected<void> share(std::span<Leg> legs, double until, bool untilArrival) {
        const double waits = waitsIn(legs);
        const double moving = until - now_ - waits;
        if (lengthOf(legs) > 0 && (untilArrival || !path_.speed) ? moving <= 1e-14 * until + instant
                                                                 : moving < -slack())
            return contradiction(legs.front().fromPoint, legs.back().toPoint, until, waits, untilArrival);
        const double total = legs.back().to - legs.front().from;
        for (Leg& leg : legs) {
            const double seconds = leg.isWait() ? leg.ends
                                   : total > 0  ? std::max(moving, 0.0) * (leg.to - leg.from) / total
                                                : 0;
            leg.begins = now_;
            leg.ends = now_ = std::max(now_, &leg == &legs.back() ? until : std::min(now_ + seconds, until));
        }
        return {};
    }

    Failure contradiction(std::size_t from, std::size_t to, double until, double waits,
                          bool untilArrival) const {
        const Message goal = untilArrival ? Message("point {0} is to be reached at {1} s", to, until)
                                          : Message("the pass is to end at {0} s", until);
        std::vector<Message> causes;
        if (from > 0 && arrivalAt(from))
            causes.push_back(Message("point {0} is reached at {1} s", from, now_));
        for (std::size_t i = from; waits > 0 && i <= to && causes.size() < 8; ++i) {
            if (pointAt(i).wait > 0 && (i < to || !untilArrival))
                causes.push_back(Message("point {0} waits {1} s", i, pointAt(i).wait));
        }
        if (causes.empty()) causes.emplace_back("point 0 is left at 0 s");
        return {Message(
            untilArrival ? "{0}, but {1}, which leaves no time to move. Make that arrival later than {2} s"
                         : "{0}, but {1}, which leaves no time to move. Make the duration longer than {2} s",
            goal, allOf(causes), now_ + waits)};
    }

    void noteSprings() {
        for (Leg& leg : legs_) {
            leg.springs = leg.moves() && springsBack(leg.ease, path_.overshoot);
            if (!leg.springs) continue;
            const std::vector<double> turns = easeTurns(leg.ease);
            leg.leavesBackwards = !turns.empty() && leg.eased(turns.front()).value < 0;
            leg.arrivesBackwards = !turns.empty() && leg.eased(turns.back()).value > 1;
        }
        for (std::size_t i = 0; i < legs_.size(); ++i) {
            if (legs_[i].moves()) continue;
            legs_[i].arrivesBackwards = legs_[(i + legs_.size() - 1) % legs_.size()].arrivesBackwards;
            legs_[i].leavesBackwards = legs_[(i + 1) % legs_.size()].leavesBackwards;
        }
    }

    // The speed on the ground that a slope of 1 gives at one end of a leg.
    double unitSpeed(const Leg& leg, Side end) const {
        if (!leg.moves()) return 0;
        const double mean = (leg.to - leg.from) / (leg.ends - leg.begins);
        if (path_.pace == doc::Pace::Distance) return mean;
        const auto segments = spline_.segments();
        return mean * glm::length(end == Side::Before ? segments[leg.toPoint - 1].derivative(1)
                                                      : segments[leg.fromPoint].derivative(0));
    }

    // Between smooth legs the speed is the harmonic mean of theirs, which keeps both monotone (Fritsch and
    // Butland). Beside another ease it is that ease's; beside a wait or an end, zero.
    void join(Leg& before, Leg& after) const {
        const double arriving = unitSpeed(before, Side::Before);
        const double leaving = unitSpeed(after, Side::After);
        if (arriving <= 0 || leaving <= 0) return;
        double speed = 2 * arriving * leaving / (arriving + leaving);
        if (before.ease.kind != Kind::Smooth)
            speed = arriving * before.eased(1).rate;
        else if (after.ease.kind != Kind::Smooth)
            speed = leaving * after.eased(0).rate;
        before.endSlope = std::clamp(speed / arriving, 0.0, 3.0);
        after.startSlope = std::clamp(speed / leaving, 0.0, 3.0);
    }

    void smooth() {
        std::vector<Leg*> lasting;
        for (Leg& leg : legs_) {
            if (leg.ends > leg.begins) lasting.push_back(&leg);
        }
        for (std::size_t i = 1; i < lasting.size(); ++i)
            join(*lasting[i - 1], *lasting[i]);
        if (!lasting.empty() && path_.closed && path_.loop == Loop::Repeat)
            join(*lasting.back(), *lasting.front());
    }

    const doc::Path& path_;
    const curves::Spline& spline_;
    std::size_t last_;
    doc::Point lapEnd_;
    std::vector<Leg> legs_;
    double now_ = 0;
};

} // namespace

Expected<Schedule> Schedule::plan(const doc::Path& path, const curves::Spline& spline) {
    Schedule schedule;
    if (path.variesSpeed()) {
        Expected<SpeedProfile> profile = profileOf(path, spline);
        if (!profile) return profile.error();
        schedule.profile_ = std::make_shared<const SpeedProfile>(std::move(*profile));
        schedule.legs_ = legsOf(*schedule.profile_, path, spline);
        return schedule;
    }
    Expected<std::vector<Leg>> legs = Planner(path, spline).run();
    if (!legs) return legs.error();
    schedule.legs_ = std::move(*legs);
    return schedule;
}

std::vector<LimitSpan> Schedule::limits() const {
    std::vector<LimitSpan> spans;
    auto leg = legs_.begin();
    for (std::size_t i = 0; profile_ && i < profile_->ramps().size(); ++i) {
        const Ramp& ramp = profile_->ramps()[i];
        if (ramp.limit == Limit::None) continue;
        while (leg + 1 != legs_.end() && (leg->to < ramp.to || leg->isWait()))
            ++leg;
        const auto inPass = [&](double time) {
            return std::clamp(time + leg->waited, leg->begins, leg->ends);
        };
        const LimitSpan span{inPass(profile_->timeOf(i)), inPass(profile_->timeOf(i + 1)), ramp.limit};
        if (!spans.empty() && spans.back().limit == span.limit && spans.back().ends == span.begins)
            spans.back().ends = span.ends;
        else
            spans.push_back(span);
    }
    return spans;
}

const Leg& Schedule::findLeg(double time, Side side) const {
    const double slack = 1e-13 * duration();
    const double probe = side == Side::After ? time + slack : time - slack;
    return *std::partition_point(legs_.begin(), legs_.end() - 1,
                                 [&](const Leg& leg) { return leg.ends <= probe; });
}

const Leg& Schedule::legReaching(double parameter) const {
    return *std::partition_point(legs_.begin(), legs_.end() - 1, [&](const Leg& leg) {
        return static_cast<double>(leg.toPoint) < parameter;
    });
}

} // namespace arcline::motion
