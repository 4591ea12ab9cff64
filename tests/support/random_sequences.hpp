#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace arcline::test {

/// More tracks for a random document, each after a comma: sequences of its tracks "t0" to "t(count - 1)" and
/// of each other, and tracks that replay, ride on or look at those. Often there are none.
std::string randomSequences(std::uint64_t seed, std::size_t count);

} // namespace arcline::test
