#include "motion/launch/vertical.hpp"

#include "curves/roots.hpp"
#include "curves/vector.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// Rising for a time r and falling for the rest, the rise is (gravity / 2) * (r^2 - fall * (duration - r)^2).
// Both searches below reduce to a quadratic in r, with one root inside the flight.
double rootWithin(const curves::QuadraticRoots& roots, double duration) {
    const auto outside = [&](double root) { return std::abs(root - std::clamp(root, 0.0, duration)); };
    const double* best = std::ranges::min_element(roots, {}, outside);
    return best == roots.end() ? duration : std::clamp(*best, 0.0, duration);
}

} // namespace

double Vertical::topTime() const {
    return gravity > 0 ? std::max(upward / gravity, 0.0) : infinity;
}

double Vertical::height(double time) const {
    const double falling = fall == 1 ? 0 : std::max(time - topTime(), 0.0);
    return time * (upward - gravity * time / 2) - (fall - 1) * gravity * falling * falling / 2;
}

double Vertical::velocity(double time) const {
    return upward - gravity * time - (fall - 1) * gravity * std::max(time - topTime(), 0.0);
}

std::optional<double> Vertical::timeDownTo(double rise) const {
    const double top = topTime();
    const double drop = height(top) - rise;
    if (drop < -1e-12 * std::abs(rise)) return std::nullopt;
    const double sinking = std::max(-upward, 0.0);
    const double landing = std::sqrt(sinking * sinking + 2 * fall * gravity * std::max(drop, 0.0));
    const double time = top + (drop > 0 ? 2 * drop / (sinking + landing) : 0);
    return time > 0 ? std::optional(time) : std::nullopt;
}

Vertical Vertical::withGravity(double gravity, double fall, double rise, double duration) {
    const double plain = rise / duration + gravity * duration / 2;
    if (fall == 1 || gravity <= 0 || plain >= gravity * duration) return {plain, gravity, fall};
    const double allFalling = rise / duration + fall * gravity * duration / 2;
    if (allFalling <= 0) return {allFalling, gravity, fall};
    const curves::QuadraticRoots rising(1 - fall, 2 * fall * duration,
                                        -fall * duration * duration - 2 * rise / gravity);
    return {gravity * rootWithin(rising, duration), gravity, fall};
}

Vertical Vertical::withUpward(double upward, double fall, double rise, double duration) {
    const double plain = 2 * (upward * duration - rise) / (duration * duration);
    if (fall == 1 || plain <= 0 || upward >= plain * duration) return {upward, plain, fall};
    if (upward <= 0) return {upward, plain / fall, fall};
    const curves::QuadraticRoots rising(1 - fall, 2 * fall * duration - 2 * rise / upward,
                                        -fall * duration * duration);
    return {upward, upward / rootWithin(rising, duration), fall};
}

double unitApexTime(double apex, double fall, double rise) {
    const double top = std::max(rise, 0.0) + apex;
    return std::sqrt(2 * top) + std::sqrt(2 * (top - rise) / fall);
}

} // namespace arcline::motion
