#pragma once

#include "cli/commands.hpp"

namespace arcline::cli {

/// The most steps into which one command cuts a pass; as many as a track's `samples` may ask for.
extern const int mostSteps;

/// The scene times that a request means. Fails when they would be too many.
Expected<std::vector<double>> sampleTimes(const SampleRequest& request, const motion::SolvedScene& scene,
                                          const motion::Motion& motion);

} // namespace arcline::cli
