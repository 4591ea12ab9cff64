// How large a file or a document may be. docs/limits.md states the same figures.
#pragma once

#include "document/fields.hpp" // mostCopies, mostSamples and largestNumber, which are the ranges of keys.

#include <cstddef>

namespace arcline::doc {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;
inline constexpr std::size_t largestFile = 256 * megabyte;
/// Levels of lists and objects, or of elements, inside each other.
inline constexpr std::size_t deepestNesting = 64;
/// The points of all paths and the fixes of all feeds together.
inline constexpr std::size_t mostPoints = 1'000'000;
/// The simulation steps of all agents and cameras together.
inline constexpr std::size_t mostSteps = 10'000'000;

} // namespace arcline::doc
