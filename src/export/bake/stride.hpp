// Spans along a smooth stretch of a signal, found from how their error grows with their length.
#pragma once

#include "export/bake/signal.hpp"

#include <array>
#include <optional>

namespace arcline::clip {

Vec4 rounded(const Vec4& numbers, int decimals);
/// The power of ten at or below a number above 0.
int magnitude(double value);

class Strider {
public:
    Strider(const Signal& signal, double limit, Interpolation interpolation);

    /// A span from a key that uses up most of the limit, by a few samples, and ends before `goal`. None where
    /// the error does not grow as a smooth curve's does, as before a jump or a corner.
    std::optional<std::array<Key, 2>> next(const Key& from, double goal, double guess) const;

    /// Two keys with the signal's own rates, given those that fit the span between them best.
    std::array<Key, 2> bentToFit(Key from, Key to) const;

private:
    std::array<Key, 2> spanTo(const Key& from, double time) const;
    double errorOf(const std::array<Key, 2>& span) const;
    std::optional<double> hintNear(double from, double span, double below) const;

    const Signal& signal_;
    double limit_;
    Interpolation interpolation_;
    int decimals_;
};

} // namespace arcline::clip
