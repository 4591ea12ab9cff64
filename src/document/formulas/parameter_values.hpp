// What the parameters come to, and what a formula does with them.
#pragma once

#include "base/expected.hpp"
#include "document/fields/field.hpp"
#include "document/model/parameters.hpp"

namespace arcline::doc {

/// Fails for an unknown name, a cycle, or a value outside its limits. The line is that of the value, if it
/// was read from a file.
Expected<NamedValues> valuesOf(std::span<const Parameter> parameters, std::span<const Variant> variants,
                               const Tuning& tuning);

/// `formula` begins with "=". A `whole` result is rounded. The error quotes the formula, without a place.
Expected<double> resultOf(std::string_view formula, const NamedValues& values, const Range& range = anyNumber,
                          bool whole = false);

/// From its `min` to its `max`.
Range rangeOf(const Parameter& parameter);

/// The range of a seed that a formula gives: doubles hold every whole number up to here.
inline constexpr Range seedRange{0, 1e15};

} // namespace arcline::doc
