// What the fuzzers do with each input. The same code replays the kept inputs as an ordinary test.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace arcline::fuzz {

struct Target {
    std::string_view name;
    /// Throws std::logic_error if a promise is broken. Refusing the input is no failure.
    std::function<void(std::string_view bytes)> run;
};

const std::vector<Target>& targets();

} // namespace arcline::fuzz
