#include "curves/cubic.hpp"

namespace arcline::curves {

std::array<Bezier, 2> split(const Bezier& bezier, double u) {
    const Vec3 p01 = glm::mix(bezier[0], bezier[1], u);
    const Vec3 p12 = glm::mix(bezier[1], bezier[2], u);
    const Vec3 p23 = glm::mix(bezier[2], bezier[3], u);
    const Vec3 p012 = glm::mix(p01, p12, u);
    const Vec3 p123 = glm::mix(p12, p23, u);
    const Vec3 middle = glm::mix(p012, p123, u);
    return {Bezier{bezier[0], p01, p012, middle}, Bezier{middle, p123, p23, bezier[3]}};
}

Cubic Cubic::line(const Vec3& from, const Vec3& to) {
    return {from, to - from, Vec3(0), Vec3(0)};
}

Cubic Cubic::quadratic(const Vec3& from, const Vec3& control, const Vec3& to) {
    return {from, 2.0 * (control - from), (to - control) - (control - from), Vec3(0)};
}

Cubic Cubic::hermite(const Vec3& from, const Vec3& leaving, const Vec3& arriving, const Vec3& to) {
    const Vec3 chord = to - from;
    const Vec3 bendOut = leaving - chord;
    const Vec3 bendIn = arriving - chord;
    return {from, leaving, -2.0 * bendOut - bendIn, bendOut + bendIn};
}

Bezier Cubic::bezier() const {
    return {a, a + b / 3.0, a + (2.0 * b + c) / 3.0, a + b + c + d};
}

Vec3 Cubic::direction(double u, Side side) const {
    // Below this share of the segment's size a derivative is rounding noise.
    const double noise = 1e-20 * (lengthSquared(b) + lengthSquared(c) + lengthSquared(d));
    const Vec3 first = derivative(u);
    if (lengthSquared(first) > noise) return directionOr(first, unitZ);
    const Vec3 second = secondDerivative(u);
    if (lengthSquared(second) > noise) return directionOr(side == Side::After ? second : -second, unitZ);
    return directionOr(d, unitZ);
}

double Cubic::shortLength(double from, double to) const {
    constexpr std::array nodes{0.5384693101056831, 0.9061798459386640};
    constexpr std::array weights{0.4786286704993665, 0.2369268850561891};
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    double sum = 0.5688888888888889 * glm::length(derivative(middle));
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        sum += weights[i] * (glm::length(derivative(middle - half * nodes[i])) +
                             glm::length(derivative(middle + half * nodes[i])));
    }
    return sum * half;
}

} // namespace arcline::curves
