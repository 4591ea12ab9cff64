// The usual two passes: a ceiling on the speed at every spot, cut down forwards by what the acceleration can
// reach and backwards by what the brakes can shed. All of it is in squares of speed, where those are lines.
#include "motion/path/drive.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using Ramps = std::vector<Ramp>;

// Lesser kinks come from rounded handles.
bool isSharp(const Vec3& arriving, const Vec3& leaving) {
    return lengthSquared(arriving - leaving) > 1e-6;
}

void extend(Ramps& ramps, const Ramp& ramp) {
    const bool straight = ramp.limit == Limit::TopSpeed || ramp.limit == Limit::Acceleration;
    if (straight && !ramps.empty() && ramps.back().limit == ramp.limit && ramps.back().last == ramp.first) {
        ramps.back().to = ramp.to;
        ramps.back().last = ramp.last;
    } else {
        ramps.push_back(ramp);
    }
}

class SpeedCeiling {
public:
    SpeedCeiling(const doc::Path& path, const curves::Spline& spline)
        : path_(path), spline_(spline), top_(*path.speed * *path.speed), grip_(path.drive->cornering),
          tolerance_(std::clamp(2e-10 * std::pow(static_cast<double>(path.segmentCount()), 2), 2e-4, 0.05)) {}

    Ramps run(bool flying) {
        const std::size_t last = path_.segmentCount();
        const doc::Point lapEnd = path_.lapEnd();
        for (std::size_t i = 0; i <= last; ++i) {
            const doc::Point& point = i < path_.points.size() ? path_.points[i] : lapEnd;
            const double distance = spline_.startOf(i);
            const bool atEnd = i == 0 || i == last;
            if (point.wait > 0 || (atEnd && !flying && !point.speed))
                holdAt(distance, 0, Limit::None);
            else if (grip_ && (!atEnd || flying) && isCorner(i, flying))
                holdAt(distance, 0, Limit::Cornering);
            else if (point.speed)
                holdAt(distance, *point.speed * *point.speed, Limit::PointCap);
            if (i < last && spline_.hasLength(i)) follow(i);
        }
        if (ramps_.empty()) holdAt(0, 0, Limit::None);
        return std::move(ramps_);
    }

private:
    struct Bend {
        double u;
        double distance;
        double square; // What its grip allows, kept finite on a straight.
        Vec3 direction;
    };

    void holdAt(double distance, double square, Limit limit) {
        ramps_.push_back({distance, distance, square, square, limit});
    }

    bool isCorner(std::size_t point, bool wraps) const {
        const double distance = spline_.startOf(point);
        const bool onSeam = wraps && (distance == 0 || distance == spline_.length());
        const curves::Spot spot = spline_.atParameter(static_cast<double>(point));
        return isSharp(spline_.direction(onSeam ? spline_.atParameter(infinity) : spot, Side::Before),
                       spline_.direction(onSeam ? curves::Spot{} : spot, Side::After));
    }

    Bend bendAt(std::size_t segment, double u) const {
        const curves::Cubic& cubic = spline_.segments()[segment];
        // On a zero handle the curvature has only a limit, which is read just inside.
        const bool stalls = lengthSquared(cubic.derivative(u)) <= 1e-20 * lengthSquared(cubic.c);
        const double inside = stalls ? u + (u < 0.5 ? 1e-4 : -1e-4) : u;
        const Vec3 first = cubic.derivative(inside);
        const Vec3 second = cubic.secondDerivative(inside);
        const double pace = glm::length(first);
        const double sideways = glm::length(glm::cross(first, second));
        const bool straight = sideways <= 1e-7 * pace * glm::length(second);
        const double distance = u == 0   ? spline_.startOf(segment)
                                : u == 1 ? spline_.startOf(segment + 1)
                                         : spline_.distanceAt({segment, u});
        return {u, distance, straight ? 4 * top_ : std::min(*grip_ * pace * pace * pace / sideways, 4 * top_),
                directionOr(first, unitZ)};
    }

    void follow(std::size_t segment) {
        const curves::Cubic& cubic = spline_.segments()[segment];
        reached_ = spline_.startOf(segment);
        if (!grip_ || (cubic.c == Vec3(0) && cubic.d == Vec3(0))) {
            extend(ramps_, {reached_, spline_.startOf(segment + 1), top_, top_, Limit::TopSpeed});
            return;
        }
        constexpr int parts = 8;
        Bend from = bendAt(segment, 0);
        for (int part = 1; part <= parts; ++part) {
            const Bend to = bendAt(segment, static_cast<double>(part) / parts);
            divide(segment, from, to);
            from = to;
        }
    }

    // A tight bend can hide between samples that all allow the top speed, but not the turn that it makes.
    void divide(std::size_t segment, const Bend& from, const Bend& to) {
        const Bend middle = bendAt(segment, (from.u + to.u) / 2);
        const double length = to.distance - from.distance;
        const double share = length > 0 ? (middle.distance - from.distance) / length : 0.5;
        const bool matters = std::min({from.square, middle.square, to.square}) < 2 * top_;
        const bool misses = matters && std::abs(std::lerp(from.square, to.square, share) - middle.square) >
                                           tolerance_ * (middle.square + 1e-3 * top_);
        const bool turns = std::min(glm::dot(from.direction, middle.direction),
                                    glm::dot(middle.direction, to.direction)) < 0.98;
        if ((misses || turns) && to.u - from.u > 1e-6) {
            divide(segment, from, middle);
            divide(segment, middle, to);
            return;
        }
        join(segment, from, middle);
        if (turns) holdAt(reached_, 0, Limit::Cornering); // A cusp.
        join(segment, middle, to);
    }

    void join(std::size_t segment, const Bend& from, const Bend& to) {
        const double begins = reached_;
        reached_ = std::clamp(to.distance, begins, spline_.startOf(segment + 1));
        const auto add = [&](double low, double high, double first, double last) {
            if (high <= low) return;
            extend(ramps_, {low, high, std::min(first, top_), std::min(last, top_),
                            std::min(first, last) < top_ ? Limit::Cornering : Limit::TopSpeed});
        };
        if ((from.square < top_) == (to.square < top_)) return add(begins, reached_, from.square, to.square);
        const double meets = std::lerp(begins, reached_, (top_ - from.square) / (to.square - from.square));
        add(begins, meets, from.square, top_);
        add(meets, reached_, top_, to.square);
    }

    const doc::Path& path_;
    const curves::Spline& spline_;
    double top_;
    std::optional<double> grip_;
    double tolerance_;
    double reached_ = 0;
    Ramps ramps_;
};

// What can be reached under a ceiling, starting from `square`. Spots that do not hold it back are dropped.
Ramps accelerateUnder(const Ramps& ceiling, double square, double acceleration) {
    Ramps ramps;
    for (const Ramp& roof : ceiling) {
        square = std::min(square, roof.first);
        const double reach = square + 2 * acceleration * (roof.to - roof.from);
        if (roof.to == roof.from) {
            if (roof.first == square) ramps.push_back(roof);
        } else if (reach < roof.last || (reach == roof.last && square < roof.first)) {
            extend(ramps, {roof.from, roof.to, square, reach, Limit::Acceleration});
            square = reach;
        } else {
            const double room = roof.first - square;
            const double share = room > 0 ? room / (room + reach - roof.last) : 0;
            const double meets = std::lerp(roof.from, roof.to, share);
            const double there = std::lerp(roof.first, roof.last, share);
            if (meets > roof.from) extend(ramps, {roof.from, meets, square, there, Limit::Acceleration});
            if (meets < roof.to) ramps.push_back({meets, roof.to, there, roof.last, roof.limit});
            square = roof.last;
        }
    }
    return ramps;
}

// Run backwards, braking is speeding up.
Ramps drivenBackwards(Ramps ramps) {
    std::ranges::reverse(ramps);
    for (Ramp& ramp : ramps) {
        const Limit limit = ramp.limit == Limit::Acceleration ? Limit::Braking
                            : ramp.limit == Limit::Braking    ? Limit::Acceleration
                                                              : ramp.limit;
        ramp = {0 - ramp.to, 0 - ramp.from, ramp.last, ramp.first, limit};
    }
    return ramps;
}

} // namespace

std::vector<Ramp> driveAlong(const doc::Path& path, const curves::Spline& spline) {
    const bool flying = path.closed && path.loop == Loop::Repeat;
    const double acceleration = path.drive->acceleration;
    const double braking = path.drive->braking.value_or(acceleration);
    const Ramps ceiling = SpeedCeiling(path, spline).run(flying);
    // A flying lap crosses its seam as fast as every spot before it and after it allows.
    double seam = infinity;
    for (std::size_t i = 0; flying && i < ceiling.size(); ++i) {
        const Ramp& roof = ceiling[i];
        for (const auto& [distance, square] : {std::pair(roof.from, roof.first), {roof.to, roof.last}})
            seam = std::min(
                seam, square + 2 * std::min(braking * distance, acceleration * (spline.length() - distance)));
    }
    const Ramps forwards = accelerateUnder(ceiling, seam, acceleration);
    return drivenBackwards(accelerateUnder(drivenBackwards(forwards), seam, braking));
}

} // namespace arcline::motion
