// The Godot 4 add-on, which a script times in the real engine.
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <cstdio>
#include <cstdlib>

namespace arcline::bench {
namespace {

void measureAddon() {
    // The path goes through the environment, so that the shell never parses it.
    setenv("ARCLINE_BENCH", utf8(sourceFile("tests/bench")).c_str(), 1);
    std::fflush(stdout);
    if (std::system(R"(node "$ARCLINE_BENCH/godot4/run.js")") != 0)
        fail("the Godot add-on could not be timed");
}

const Section addon("godot", measureAddon);

} // namespace
} // namespace arcline::bench
