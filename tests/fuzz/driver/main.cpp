// libFuzzer's entry points. It leaves flags with two dashes to us: --target=NAME, or none to list the names.
#include "fuzz/targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <span>

namespace {
const arcline::fuzz::Target* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const arcline::fuzz::Target& target : arcline::fuzz::targets()) {
        if (*count == 1) std::cout << target.name << '\n';
        for (const char* argument : std::span(*arguments, static_cast<std::size_t>(*count))) {
            if (argument == std::string("--target=").append(target.name)) chosen = &target;
        }
    }
    if (chosen) return 0;
    if (*count > 1) std::cerr << "Give --target=NAME, or no arguments to list the names.\n";
    std::exit(*count == 1 ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
