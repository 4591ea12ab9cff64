#pragma once

#include <string>

namespace arcline::test {

/// For CHECK(text == Containing{"part"}), which prints the text when it fails.
struct Containing {
    std::string part;
    bool operator==(const std::string& text) const { return text.find(part) != std::string::npos; }
};

} // namespace arcline::test
