#pragma once

#include "support/dice.hpp"

#include <string>

namespace arcline::test {

/// Often nothing; else a track's `channels`, its `lens` or both, each followed by a comma.
std::string randomChannelsAndLens(Dice& dice);

} // namespace arcline::test
