// Keeps scattered copies apart.
#pragma once

#include "document/model/model.hpp"
#include "motion/core/copies.hpp"

#include <span>

namespace arcline::motion {

/// Scatters anew each copy whose offset is within `gap` of an earlier one's. Returns how many then keep the
/// gap, which is all unless there is no room. The work is linear in their number, either way.
std::size_t spaceOut(std::span<Copy> copies, const doc::Copies& asked, std::optional<doc::Plane> plane);

} // namespace arcline::motion
