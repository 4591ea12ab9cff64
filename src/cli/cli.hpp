#pragma once

#include <iosfwd>
#include <span>
#include <string>

namespace arcline::cli {

/// The whole `arcline` command. `arguments` are UTF-8, without the program's name. Gives the exit code.
int run(std::span<const std::string> arguments, std::ostream& out, std::ostream& err);

} // namespace arcline::cli
