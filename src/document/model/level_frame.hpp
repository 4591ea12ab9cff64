// The outline of an imported level, which the editor draws and nothing else acts on.
#pragma once

#include "document/model/model.hpp"

namespace arcline::doc {

/// Opposite corners of a rectangle that has two sides along x.
using LevelFrame = std::array<Vec3, 2>;

std::optional<LevelFrame> levelFrameOf(const Document& document);
void setLevelFrame(Document& document, const std::optional<LevelFrame>& frame);

} // namespace arcline::doc
