#include "curves/carried_frames.hpp"

#include "curves/rotation.hpp"

#include <algorithm>

namespace arcline::curves {

CarriedFrames::CarriedFrames(const Spline& spline, bool closed) {
    const Vec3 first = spline.direction({}, Side::After);
    keys_.push_back({0, first, glm::normalize(glm::cross(first, uprightRight(first)))});
    for (std::size_t i = 0; i < spline.segments().size(); ++i) {
        if (!spline.hasLength(i)) continue;
        const Cubic& segment = spline.segments()[i];
        addKey(static_cast<double>(i), segment.direction(0, Side::After), 0);
        addKeys(segment, static_cast<double>(i), 0, 1, segment.direction(1, Side::Before), 0);
    }
    if (!closed || spline.length() == 0) return;
    const Vec3 returned = transport(keys_.back().up, keys_.back().direction, first);
    const double leftover =
        std::remainder(signedAngle(returned, keys_.front().up, first) - keys_.back().twist, 2 * pi);
    for (Key& key : keys_)
        key.twist += leftover * spline.distanceAt(spline.atParameter(key.parameter)) / spline.length();
}

void CarriedFrames::addKey(double parameter, const Vec3& direction, double twist) {
    const Key last = keys_.back();
    keys_.push_back(
        {parameter, direction, transport(last.up, last.direction, direction), last.twist + twist});
}

// A step takes the direction along a great circle, not along its true way over the unit sphere. The frame
// then lacks a twist equal to the area between the two, which is 4/3 of the triangle through the halfway
// direction, as for a parabola.
void CarriedFrames::addKeys(const Cubic& segment, double offset, double from, double to, const Vec3& last,
                            int depth) {
    constexpr double gentle = 0.978;        // The cosine of 12 degrees, for each half of a step.
    constexpr double largestTwist = 1.5e-3; // Radians. Between keys the error is under half of this.
    const double middle = (from + to) / 2;
    const Vec3 first = keys_.back().direction;
    const Vec3 halfway = segment.direction(middle, Side::After);
    const bool bends = glm::dot(first, halfway) < gentle || glm::dot(halfway, last) < gentle;
    const double cosines = glm::dot(first, halfway) + glm::dot(halfway, last) + glm::dot(first, last);
    const double twist = bends ? 0 : 8.0 / 3 * glm::dot(glm::cross(first, halfway), last) / (1 + cosines);
    if (depth == 0 || ((bends || std::abs(twist) > largestTwist) && depth < 24)) {
        addKeys(segment, offset, from, middle, halfway, depth + 1);
        addKeys(segment, offset, middle, to, last, depth + 1);
    } else {
        addKey(offset + to, last, twist);
    }
}

Vec3 CarriedFrames::right(double parameter, Side side, const Vec3& direction) const {
    const auto reached = [&](double at) { return side == Side::After ? at <= parameter : at < parameter; };
    const auto next = std::ranges::partition_point(keys_.begin() + 1, keys_.end(), reached, &Key::parameter);
    const Key& key = *(next - 1);
    const Vec3 right = glm::cross(transport(key.up, key.direction, direction), direction);
    double twist = key.twist;
    if (next != keys_.end() && next->parameter > key.parameter)
        twist =
            std::lerp(twist, next->twist, (parameter - key.parameter) / (next->parameter - key.parameter));
    return twist == 0 ? right : aboutAxis(direction, twist) * right;
}

Vec3 CarriedFrames::rightBeside(const Vec3& right, const Vec3& direction, const Vec3& forward) {
    return transport(right, direction, forward);
}

} // namespace arcline::curves
