// Seeded documents that combine every feature of motion. A new feature joins them here, and is then compared
// in every player.
#pragma once

#include "motion/build/build.hpp"

#include <cstdint>

namespace arcline::test {

struct RandomDocument {
    std::string text;
    motion::SolvedScene scene; ///< Every track is solved.
};

RandomDocument randomDocument(std::uint64_t seed);

/// Scene times from -2 to 10,000 s. Some are round, where ends, turns and corners lie.
std::vector<double> randomTimes(std::uint64_t seed, int count);

} // namespace arcline::test
