#pragma once

#include "base/text.hpp"
#include "support/support.hpp"

#include <cstdlib>

namespace arcline::test {

/// Runs a shell command in a folder and gives what it printed. Fails the test if the command does.
inline std::string runIn(const TemporaryFolder& folder, std::string_view command) {
    setenv("ARCLINE_TEST_FOLDER", utf8(folder.path()).c_str(), 1);
    const int status =
        std::system(concat(R"(cd "$ARCLINE_TEST_FOLDER" && ()", command, ") >output.txt 2>&1").c_str());
    std::string output = contentsOf(folder / "output.txt");
    REQUIRE_MESSAGE(status == 0, std::string(command), "\n", output);
    return output;
}

} // namespace arcline::test
