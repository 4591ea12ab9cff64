#pragma once

#include <cstdint>
#include <string>

namespace arcline::test {

/// More tracks, each after a comma, that are fired from and at the tracks "t0" to `count` - 1.
std::string randomEmitters(std::uint64_t seed, std::size_t count);

} // namespace arcline::test
