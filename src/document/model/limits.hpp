// How large a document may be. docs/limits.md states the same figures.
#pragma once

#include "base/file_limits.hpp"
#include "document/fields/fields.hpp" // mostCopies, mostSamples and largestNumber, which are the ranges of keys.

#include <cstddef>
#include <string>

namespace arcline::doc {

/// The points of all paths and the fixes of all feeds together.
inline constexpr std::size_t mostPoints = 1'000'000;
/// The simulation steps of all agents, cameras and missiles together.
inline constexpr std::size_t mostSteps = 10'000'000;

/// The seconds for which one agent, camera or missile is stepped.
inline constexpr double longestRun = 4 * 3600;
/// The copies of all tracks together, those of instances included.
inline constexpr std::size_t mostCopiesInAll = 1'000'000;
/// The steps that one sequence plays, with its repeats and those of the sequences in it, and all together.
inline constexpr std::size_t mostPlays = 100'000;
inline constexpr std::size_t mostPlaysInAll = 1'000'000;
/// What the copies of launches, and instances, take for markers of their own: enough for one launch with the
/// most copies and the most bounces.
inline constexpr std::size_t mostMarkerBytes = 1280 * megabyte;

/// A cause, without the file's name.
Message describeManyPoints();
/// Of a track that would have more than `mostCopies`.
Message describeManyShots(double shots);

} // namespace arcline::doc
