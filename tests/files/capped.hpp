#pragma once

#include "cli/command.hpp"

#include <functional>

namespace arcline::test {

/// False off Linux, and under the sanitizers, which reserve more addresses than any cap allows.
bool canCap();

struct Caps {
    int megabytes = 150; ///< Of address space, beyond what the process has already.
    int seconds = 10;    ///< Of processor time.
};

/// Runs work in a child process under the caps, and gives its text. Fails the test if the child is killed.
std::string capped(const Caps& caps, const std::function<std::string()>& work);

/// "exit N", then all that the command printed.
std::string cappedCommand(const Caps& caps, const std::vector<std::string>& arguments);

} // namespace arcline::test
