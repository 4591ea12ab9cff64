#include "motion/launch/vertical.hpp"

#include "curves/ballistic.hpp"
#include "curves/roots.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using curves::Decay;

// Newton's method, for rising functions that bend only one way. `correction` is the value over the slope.
template <class Correction>
double refined(double guess, Correction correction) {
    for (int step = 0; step < 60; ++step) {
        const double change = correction(guess);
        if (!std::isfinite(change)) break;
        guess -= change;
        if (std::abs(change) <= 1e-13 * std::abs(guess)) break;
    }
    return guess;
}

// From the top, or from the start if it is sinking by then.
double timeToDrop(const Vertical& vertical, double drop) {
    if (!(drop > 0)) return 0;
    const double sinking = std::max(-vertical.upward, 0.0);
    const double pull = vertical.fall * vertical.gravity;
    const double plain = 2 * drop / (sinking + std::sqrt(sinking * sinking + 2 * pull * drop));
    if (vertical.drag == 0) return plain;
    return refined(plain, [&](double time) {
        const Decay decay = Decay::after(time, vertical.drag);
        return (sinking * decay.coasted + pull * decay.pushed - drop) /
               (sinking * decay.kept + pull * decay.coasted);
    });
}

} // namespace

double Vertical::topTime() const {
    if (!(gravity > 0)) return infinity;
    const double plain = std::max(upward / gravity, 0.0);
    return drag * plain > 1e-16 ? std::log1p(drag * plain) / drag : plain;
}

double Vertical::height(double time) const {
    const Decay decay = Decay::after(time, drag);
    const double falling = fall == 1 ? 0 : Decay::after(std::max(time - topTime(), 0.0), drag).pushed;
    return upward * decay.coasted - gravity * (decay.pushed + (fall - 1) * falling);
}

double Vertical::velocity(double time) const {
    const Decay decay = Decay::after(time, drag);
    const double falling = fall == 1 ? 0 : Decay::after(std::max(time - topTime(), 0.0), drag).coasted;
    return upward * decay.kept - gravity * (decay.coasted + (fall - 1) * falling);
}

std::optional<double> Vertical::timeDownTo(double rise) const {
    const double top = topTime();
    const double drop = height(top) - rise;
    if (drop < -1e-12 * std::abs(rise)) return std::nullopt;
    const double time = top + timeToDrop(*this, drop);
    return time > 0 ? std::optional(time) : std::nullopt;
}

double Vertical::upwardToReach(double top) const {
    const double plain = std::sqrt(2 * gravity * top);
    if (drag == 0) return plain;
    return refined(plain, [&](double tried) {
        const Vertical rising{tried, gravity, 1, drag};
        return (rising.height(rising.topTime()) - top) * (gravity + drag * tried) / tried;
    });
}

double Vertical::timeOver(double apex, double rise) const {
    const double top = std::max(rise, 0.0) + apex;
    const Vertical reaching{upwardToReach(top), gravity, fall, drag};
    return reaching.topTime() + timeToDrop(reaching, top - rise);
}

Vertical Vertical::solvedForUpward(double rise, double duration) const {
    const Decay whole = Decay::after(duration, drag);
    const auto with = [&](double tried) { return Vertical{tried, gravity, fall, drag}; };
    const double plain = (rise + gravity * whole.pushed) / whole.coasted;
    if (fall == 1 || with(plain).topTime() >= duration) return with(plain);
    const double allFalling = (rise + fall * gravity * whole.pushed) / whole.coasted;
    if (allFalling <= 0) return with(allFalling);
    return with(refined(std::max(plain, 0.0), [&](double tried) {
        const double falling = Decay::after(std::max(duration - with(tried).topTime(), 0.0), drag).coasted;
        return (with(tried).height(duration) - rise) /
               (whole.coasted + (fall - 1) * falling * gravity / (gravity + drag * tried));
    }));
}

Vertical Vertical::solvedForGravity(double rise, double duration) const {
    const Decay whole = Decay::after(duration, drag);
    const auto with = [&](double tried) { return Vertical{upward, tried, fall, drag}; };
    const double plain = (upward * whole.coasted - rise) / whole.pushed;
    if (fall == 1 || with(plain).topTime() >= duration) return with(plain);
    if (upward <= 0) return with(plain / fall);
    const double power = curves::boundary(0, 1, [&](double share) {
        return (with(plain / std::pow(fall, share)).height(duration) > rise) == (fall > 1);
    });
    return with(plain / std::pow(fall, power));
}

Vertical Vertical::solvedForBoth(double apex, double rise, double duration) const {
    const auto with = [&](double tried) { return Vertical{0, tried, fall, drag}; };
    // Without drag the flight time goes as one over the root of gravity.
    const double root = Vertical{0, 1, fall}.timeOver(apex, rise) / duration;
    const auto suffices = [&](double power) {
        return with(root * root * std::exp(power)).timeOver(apex, rise) <= duration;
    };
    const double power = drag > 0 && root > 0 ? curves::boundary(-100, 100, suffices) : 0;
    return with(root * root * std::exp(power)).solvedForUpward(rise, duration);
}

} // namespace arcline::motion
