#pragma once

#include "motion/build/build.hpp"

namespace arcline::editor {

/// The scene that `motion::build` gives without simulating. When only a few paths have changed, and they have
/// no links either way, it solves just those: ordering a thousand tracks is much of a drag's frame.
motion::SolvedScene rebuild(const doc::Document& document, const motion::SolvedScene& previous);

} // namespace arcline::editor
