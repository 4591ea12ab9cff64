#pragma once

#include "support/dice.hpp"

#include <string>

namespace arcline::test {

/// One of the ways to time a path, as the keys of a random document.
class RandomPacing {
public:
    explicit RandomPacing(Dice& dice);

    /// Each with a comma after it.
    std::string pathKeys();
    /// With a comma before it.
    std::string pointKeys();

private:
    enum class Way { Times, Speeds, Drive };
    std::string number(double low, double high);

    Dice& dice_;
    Way way_;
};

} // namespace arcline::test
