// How large any file may be. docs/limits.md states the same figures.
#pragma once

#include "base/message.hpp"

#include <cstddef>
#include <string>

namespace arcline {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;
inline constexpr std::size_t largestFile = 256 * megabyte;
/// Levels of lists and objects, or of elements, inside each other.
inline constexpr std::size_t deepestNesting = 64;
/// The values in a JSON file: enough for the most points with every key. Each takes about a hundred bytes
/// while the file is read.
inline constexpr std::size_t mostValues = 32'000'000;

/// Each is a cause, without the file's name.
Message describeLargeFile();
Message describeDeepNesting();
Message describeManyValues();

} // namespace arcline
