#include "clip/channel.hpp"

#include <algorithm>

namespace arcline::clip {

Quat rotationOf(const Vec4& numbers) {
    const double length = glm::length(numbers);
    if (!(length > 0)) return noRotation;
    const Vec4 unit = numbers / length;
    return {unit.w, unit.x, unit.y, unit.z};
}

Sample hermite(const Key& from, const Key& to, double time) {
    const double span = to.time - from.time;
    const double u = std::clamp((time - from.time) / span, 0.0, 1.0);
    const Vec4 slope = (to.value - from.value) / span;
    const Vec4 square = 3.0 * slope - 2.0 * from.out - to.in;
    const Vec4 cube = from.out + to.in - 2.0 * slope;
    return {u == 1 ? to.value : from.value + (u * span) * (from.out + u * (square + u * cube)),
            from.out + u * (2.0 * square + (3 * u) * cube)};
}

Sample evaluate(const Channel& channel, double time, Side side) {
    // A time that means a key, such as 0.3 - 0.1, may miss it by this much.
    const double probe = side == Side::After ? time + slack : time - slack;
    const Key& last = channel.back();
    if (time >= last.time) return {last.value, last.in};
    const auto next = std::ranges::upper_bound(channel, probe, {}, &Key::time);
    if (next == channel.begin()) return {next->value, next->out};
    if (next == channel.end()) return {last.value, last.in};
    return hermite(next[-1], *next, time);
}

} // namespace arcline::clip
