#pragma once

#include "app/options.hpp"

namespace arcline::app {

/// Does --record, and gives the exit status. Throws as Window and Renderer do.
int record(const Options& options);

} // namespace arcline::app
