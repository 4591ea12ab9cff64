#pragma once

#include "document/model/values.hpp"

namespace arcline::motion {

/// How far along something is, and how fast that grows.
struct Progress {
    double value = 0;
    double rate = 0;
};

/// An ease at the share `x` of its time, clamped to [0, 1]. `smooth` alone goes from rest to rest.
Progress ease(const doc::Ease& curve, double x);

/// The cubic from 0 to 1 with these slopes at its ends. Monotone while both are within [0, 3].
Progress hermiteEase(double x, double startSlope, double endSlope);

} // namespace arcline::motion
