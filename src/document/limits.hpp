// How large a file or a document may be. docs/limits.md states the same figures.
#pragma once

#include "document/fields.hpp" // mostCopies, mostSamples and largestNumber, which are the ranges of keys.

#include <cstddef>
#include <string>

namespace arcline::doc {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;
inline constexpr std::size_t largestFile = 256 * megabyte;
/// Levels of lists and objects, or of elements, inside each other.
inline constexpr std::size_t deepestNesting = 64;
/// The values in a JSON file: enough for the most points with every key. Each takes about a hundred bytes
/// while the file is read.
inline constexpr std::size_t mostValues = 32'000'000;
/// The points of all paths and the fixes of all feeds together.
inline constexpr std::size_t mostPoints = 1'000'000;
/// The simulation steps of all agents and cameras together.
inline constexpr std::size_t mostSteps = 10'000'000;

/// The seconds for which one agent or camera is stepped.
inline constexpr double longestRun = 4 * 3600;
/// The copies of all tracks together, those of instances included.
inline constexpr std::size_t mostCopiesInAll = 1'000'000;
/// What the copies of launches, and instances, take for markers of their own: enough for one launch with the
/// most copies and the most bounces.
inline constexpr std::size_t mostMarkerBytes = 1280 * megabyte;

/// Each is a cause, without the file's name.
std::string describeLargeFile();
std::string describeDeepNesting();
std::string describeManyValues();
std::string describeManyPoints();

} // namespace arcline::doc
