#pragma once

#include <doctest/doctest.h>

#include <chrono>
#include <string>
#include <thread>

namespace arcline::test {

/// The limit only keeps a broken run from hanging; nothing passes or fails by being quick.
template <class Condition>
void waitFor(const std::string& what, Condition condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) FAIL("gave up waiting for ", what);
        std::this_thread::sleep_for(std::chrono::milliseconds(15));
    }
}

} // namespace arcline::test
