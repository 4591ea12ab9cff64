// A modifier's amplitude as a handle, on a stem from the unmodified curve.
#pragma once

#include "editor/viewport/handles.hpp"

namespace arcline::editor {

/// None unless it moves the position. A wave's handle is on one of its crests.
std::optional<PlacedHandle> amplitudeHandleOf(const motion::Motion& motion, std::size_t modifier);
/// Lengthens the amplitude by `distance` at full strength, in the same direction.
void growAmplitude(doc::Modifier& modifier, double distance, int decimals);

} // namespace arcline::editor
