#pragma once

#include "base/json.hpp"
#include "export/bake/fit.hpp"

namespace arcline::exchange {

/// Where a signal lies in a longer animation. It holds its values before and after.
struct Placing {
    double begins = 0;
    double length = 0; ///< Of the whole animation.
};

/// Keys as engines take them: in single precision, at rising times, with each jump made a ramp of 1 ms.
/// The error is of these very keys, leaving out spans no longer than such a ramp.
clip::Fit fitForEngines(const clip::Signal& signal, double tolerance, clip::Interpolation interpolation,
                        clip::Budget& budget, Placing placing = {});

/// What keys show at a time, held at their ends.
clip::Vec4 valueAt(const clip::Channel& keys, double time, clip::Interpolation interpolation,
                   bool isRotation);

/// The shortest digits that read back as this number in single precision. Never in exponent form.
std::string floatText(double value);
Json floatJson(double value);

} // namespace arcline::exchange
