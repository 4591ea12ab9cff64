// One-dimensional searches. All run a bounded number of steps.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace arcline::curves {

/// The real roots of a*x^2 + b*x + c in ascending order.
struct QuadraticRoots {
    std::array<double, 2> values{};
    std::size_t count = 0;

    QuadraticRoots(double a, double b, double c) {
        const double discriminant = b * b - 4 * a * c;
        if (discriminant < 0) return;
        // This form never subtracts nearly equal numbers, and still works when a is 0.
        const double q = -0.5 * (b + std::copysign(std::sqrt(discriminant), b));
        if (q != 0) values[count++] = c / q;
        if (a != 0) values[count++] = q / a;
        if (count == 2 && values[0] > values[1]) std::swap(values[0], values[1]);
    }
    const double* begin() const { return values.data(); }
    const double* end() const { return values.data() + count; }
};

/// Bisection. `holds` is false at `no` and true at `yes`; gives a point where it holds, next to the change.
template <class Predicate>
double boundary(double no, double yes, Predicate holds, int steps = 64) {
    for (int step = 0; step < steps; ++step) {
        const double middle = (no + yes) / 2;
        if (middle == no || middle == yes) break;
        (holds(middle) ? yes : no) = middle;
    }
    return yes;
}

/// Golden-section search for the lowest point of a function with one valley in [low, high].
template <class Function>
double lowestPoint(double low, double high, Function value, int steps = 48) {
    constexpr double ratio = 0.6180339887498949;
    double left = high - ratio * (high - low);
    double right = low + ratio * (high - low);
    double atLeft = value(left);
    double atRight = value(right);
    for (int step = 0; step < steps; ++step) {
        if (atLeft < atRight) {
            high = std::exchange(right, left);
            left = high - ratio * (high - low);
            atRight = std::exchange(atLeft, value(left));
        } else {
            low = std::exchange(left, right);
            right = low + ratio * (high - low);
            atLeft = std::exchange(atRight, value(right));
        }
    }
    return atLeft < atRight ? left : right;
}

} // namespace arcline::curves
