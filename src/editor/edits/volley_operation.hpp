#pragma once

#include "editor/paths/reshaping.hpp"

namespace arcline::editor {

/// Makes one solved launch with a target into several that land together, each higher than the last.
Operation volleyOperation(const std::shared_ptr<const SolvedScene>& scene, Id launch);

} // namespace arcline::editor
