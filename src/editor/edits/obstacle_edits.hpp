// Changes to an obstacle's size.
#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

/// Moves a box or a cylinder whose height has changed, so that it stands where it stood. A centre that has a
/// formula is left to that.
void keepBase(doc::Obstacle& obstacle, const doc::Obstacle& before);

} // namespace arcline::editor
