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
        addKey(static_cast<double>(i), segment.direction(0, Side::After));
        addKeys(segment, static_cast<double>(i), 0, 1, 0);
    }
    if (!closed || spline.length() == 0) return;
    const Vec3 returned = transport(keys_.back().up, keys_.back().direction, first);
    const double leftover = signedAngle(returned, keys_.front().up, first);
    for (Key& key : keys_)
        key.twist = leftover * spline.distanceAt(spline.atParameter(key.parameter)) / spline.length();
}

void CarriedFrames::addKey(double parameter, const Vec3& direction) {
    keys_.push_back({parameter, direction, transport(keys_.back().up, keys_.back().direction, direction)});
}

void CarriedFrames::addKeys(const Cubic& segment, double offset, double from, double to, int depth) {
    // One step's error grows with the cube of its turn: under 0.05 degrees for each radian turned at this
    // size.
    constexpr double gentle = 0.99939; // The cosine of 2 degrees, for each half of a step.
    const double middle = (from + to) / 2;
    const Vec3 halfway = segment.direction(middle, Side::After);
    const Vec3 last = segment.direction(to, Side::Before);
    const bool bends = glm::dot(keys_.back().direction, halfway) < gentle || glm::dot(halfway, last) < gentle;
    if (bends && depth < 24) {
        addKeys(segment, offset, from, middle, depth + 1);
        addKeys(segment, offset, middle, to, depth + 1);
    } else {
        addKey(offset + to, last);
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
