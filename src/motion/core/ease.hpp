#pragma once

#include "curves/vector.hpp"
#include "document/model/values.hpp"

namespace arcline::motion {

/// How far along something is, and how fast that grows.
struct Progress {
    double value = 0;
    double rate = 0;
};

struct EaseUse {
    double seconds = 1; ///< How long it lasts. An infinite rate gives way to the mean over `nearestFrame`.
    bool overshoot = false;  ///< A CSS curve may leave [0, 1], as `Back` and `Elastic` always do.
    Side side = Side::After; ///< Which rate to give on a corner of `Bounce`.
};

/// An ease at the share `x` of its time, which is clamped to [0, 1]. `smooth` alone goes from rest to rest.
Progress ease(const doc::Ease& curve, double x, const EaseUse& use = {});

/// Where `Circ` stands upright.
bool isInfinitelySteep(const doc::Ease& curve, double x);
/// The sixtieth of a second nearest to the share `x` of an ease that lasts `seconds`, as two shares.
std::array<double, 2> nearestFrame(double x, double seconds);

/// Whether running backwards is a spring or a bounce, through which an object keeps facing forwards.
bool springsBack(const doc::Ease& curve, bool overshoot);

/// The shares inside (0, 1), in order, between which an unclamped ease is smooth and goes one way.
std::vector<double> easeTurns(const doc::Ease& curve);

/// The cubic from 0 to 1 with these slopes at its ends. Monotone while both are within [0, 3].
Progress hermiteEase(double x, double startSlope, double endSlope);

} // namespace arcline::motion
