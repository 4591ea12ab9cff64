// Compiled alone, so that a game does not link it.
#ifndef _WIN32
#include "base/process.hpp"

#include <algorithm>
#include <cstdlib>

namespace arcline {

std::vector<std::string> argumentsOf(int count, char** words) {
    return {words + std::min(count, 1), words + count};
}

std::filesystem::path pathInEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value ? value : "";
}

// The streams are all that already.
struct StandardStreams::Buffers {};
StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;
void StandardStreams::showUnseen(const char* /*title*/, bool /*failed*/) const {}

} // namespace arcline
#endif
