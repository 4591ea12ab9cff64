#pragma once

#include "support/dice.hpp"

#include <string>
#include <vector>

namespace arcline::test {

/// A track's `modifiers` and a comma, or often nothing. They may use these markers, besides its start and
/// end.
std::string randomModifiers(Dice& dice, std::vector<std::string> markers);

/// More keys for `copies`, each after a comma, or often nothing.
std::string randomVariation(Dice& dice);

} // namespace arcline::test
