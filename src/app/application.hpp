#pragma once

#include "app/options.hpp"

namespace arcline::app {

/// Opens the window and runs until it is closed. Gives the exit status.
int run(const Options& options);

} // namespace arcline::app
