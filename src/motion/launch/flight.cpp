#include "curves/ballistic.hpp"
#include "motion/launch/vertical.hpp"

#include <arcline/ballistics.hpp>

#include <algorithm>

namespace arcline {
namespace {

motion::Vertical verticalOf(const Flight& flight) {
    return {flight.launchVelocity.y, flight.gravity, flight.fallGravity, flight.drag};
}

curves::Ballistic groundWayOf(const Flight& flight) {
    return {Vec3(0), flight.launchVelocity, flight.wind, flight.drag};
}

} // namespace

Vec3 Flight::position(double time) const noexcept {
    if (!(time > 0)) return from;
    if (time >= duration) return to;
    return from + onGround(groundWayOf(*this).position(time)) + unitY * verticalOf(*this).height(time);
}

Vec3 Flight::velocity(double time) const noexcept {
    if (!(time >= 0) || time > duration) return Vec3(0);
    return onGround(groundWayOf(*this).velocityAt(time)) + unitY * verticalOf(*this).velocity(time);
}

double Flight::apexTime() const noexcept {
    if (gravity > 0) return std::min(verticalOf(*this).topTime(), duration);
    return to.y > from.y ? duration : 0;
}

double Flight::measure(Known figure) const noexcept {
    switch (figure) {
    case Known::Gravity: return gravity;
    case Known::Duration: return duration;
    case Known::UpwardVelocity: return launchVelocity.y;
    case Known::Apex: return std::max(position(apexTime()).y - std::max(from.y, to.y), 0.0);
    case Known::Angle: return toDegrees(std::atan2(launchVelocity.y, groundLength(launchVelocity)));
    case Known::Speed: return glm::length(launchVelocity);
    case Known::GroundSpeed: break;
    }
    return duration > 0 ? groundLength(to - from) / duration : 0;
}

} // namespace arcline
