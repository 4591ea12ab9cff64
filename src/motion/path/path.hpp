#pragma once

#include "motion/core/facing.hpp"
#include "motion/path/schedule.hpp"

namespace arcline::motion {

/// A path's curve as cubics. A single point gives one segment of no length.
std::vector<curves::Cubic> segmentsOf(const doc::Path& path);

/// A path's shape and schedule, which do not depend on when it starts.
struct Course {
    std::shared_ptr<const doc::Track> track;
    curves::Spline spline;
    Schedule schedule;

    /// Measures again only the segments that differ from `previous`.
    static Expected<Course> plan(std::shared_ptr<const doc::Track> track, const Course* previous);

    const doc::Path& path() const { return std::get<doc::Path>(track->body); }
    bool byDistance() const { return path().pace == doc::Pace::Distance; }
    /// Seconds after the start at which a parameter of the path is first reached.
    double timeAt(double parameter) const;
    /// When the leg that leads to a point ends there, which an ease that overshoots does after first passing
    /// it.
    double arrivalAt(std::size_t point) const;
    /// A point as legs count their way: a distance, or under the pace `segment` a parameter.
    double progressAt(std::size_t point) const {
        return byDistance() ? spline.startOf(point) : static_cast<double>(point);
    }
    /// Where the object is that many seconds after the start.
    curves::Spot spotAt(double time) const;
};

class PathTrajectory final : public Trajectory {
public:
    PathTrajectory(std::shared_ptr<const Course> course, double start, std::optional<doc::Plane> plane);

    const std::shared_ptr<const Course>& course() const { return course_; }

    /// A state, with what a rotation is made from.
    struct Travel {
        State state;
        curves::Spot spot;
        Side side = Side::After; ///< Of the spot: where the direction was read.
        Vec3 tangent = unitZ;    ///< Of the spline, in the order of its points.
        Vec3 forward = unitZ;    ///< Of this copy, in the order of the points.
        bool turned = false;     ///< The object faces against that order.
        curves::Spot blend{};    ///< The spot with a `u` that is linear in progress, for per-point values.
    };
    Travel travel(const Moment& moment) const {
        return paced_ ? travelPaced(moment) : travelAsAuthored(moment);
    }

    State state(const Moment& moment) const override { return travel(moment).state; }
    Vec3 place(const Moment& moment) const override {
        return paced_ ? placeAsAuthored(asAuthored(moment)) : placeAsAuthored(moment);
    }
    /// A place that is yet to be looked up: `positionInside` of a spline, plus an offset.
    struct SteadyPlace {
        const curves::Spline* spline;
        double distance;
        Vec3 offset;
    };
    /// None unless the path has one speed, and the moment is inside its pass.
    std::optional<SteadyPlace> steadyPlace(const Moment& moment) const {
        if (paced_ || !isOnSteadyWay(moment)) return std::nullopt;
        return SteadyPlace{&spline_, moment.time * steady_.speed,
                           timing().copy(moment.copy).offset(firstWeight_)};
    }
    double length() const override { return spline_.length(); }
    std::optional<Vec3> offsetOfCopy(std::size_t copy) const override {
        return weighted_ ? std::nullopt : std::optional(timing().copy(copy).offset(firstWeight_));
    }
    std::vector<double> breaks(std::size_t copy) const override;

private:
    // These take a moment of copy 0's pass, however fast the copy is.
    Moment asAuthored(Moment moment) const;
    Travel travelAsAuthored(const Moment& moment) const;
    Vec3 placeAsAuthored(const Moment& moment) const;
    bool isOnSteadyWay(const Moment& moment) const {
        const double distance = moment.time * steady_.speed;
        return distance > 0 && distance < steady_.until && (moment.copy == 0 || !weighted_);
    }
    Travel travelPaced(const Moment& moment) const;

    // Where a leg's progress has taken the object.
    struct Reach {
        curves::Spot spot;
        double progress = 0;  // Within the path.
        double beyond = 0;    // The rest of it, past an open end.
        bool wrapped = false; // Round the seam of a closed path.
    };

    Reach reachBeyond(double progress) const;
    curves::Spot spotOn(const Leg& leg, double progress) const;
    double spanOf(std::size_t segment) const;
    curves::Spot blendAt(const curves::Spot& spot, double progress) const;
    Progress spreadWeight(const curves::Spot& spot) const;
    bool faceAtRest(const Moment& moment, const Leg& leg, double progress, Travel& travel) const;
    Vec3 meanVelocity(const Moment& moment, const Leg& leg) const;
    bool orient(const Moment& moment, const Leg& leg, const Progress& progress, Travel& travel) const;

    std::shared_ptr<const Course> course_;
    const curves::Spline& spline_;
    bool byDistance_;
    bool paced_; // Its copies have speeds of their own.
    double firstWeight_ = 1;
    double lapEndWeight_ = 1;
    bool weighted_ = false; // The points' spread weights differ, so copies differ in shape.
};

std::shared_ptr<const Poser> posePath(std::shared_ptr<const PathTrajectory> trajectory, Facing facing);

} // namespace arcline::motion
