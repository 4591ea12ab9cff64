#pragma once

#include "curves/vector.hpp"

#include <initializer_list>
#include <random>

namespace arcline::test {

/// Seeded numbers for property tests. The standard distributions differ between libraries, so none is used.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    Vec3 within(double reach) {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937_64 engine_;
};

} // namespace arcline::test
