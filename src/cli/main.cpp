#include "base/process.hpp"
#include "cli/cli.hpp"

#include <csignal>
#include <iostream>

int main(int count, char** words) {
#ifndef _WIN32
    // These would end the program in mid-write. Ignored, they become errors that are cleaned up after.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
#endif
    const arcline::StandardStreams streams;
    return arcline::cli::run(arcline::argumentsOf(count, words), std::cout, std::cerr);
}
