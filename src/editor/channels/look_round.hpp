// The arrow at a path's pause, which turns the object there and back by keys of its `rotation`.
#pragma once

#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

/// One for each wait of a solved path, where its turn can be seen.
std::vector<PlacedHandle> facingArrows(const motion::Motion& motion, const Camera& camera,
                                       std::optional<doc::Plane> plane);

/// Replaces the rotation keys in a point's wait with a turn by these degrees, a rest and a turn back, all
/// tied to the point. Zero only takes them away.
void lookRound(doc::Track& track, const motion::Motion& motion, std::size_t point, double degrees, bool flat);

/// For a selected arrow. One undo step.
void stopLookingRound(Session& session, const Handle& arrow);

std::unique_ptr<Gesture> dragFacingArrow(GestureContext context, const PlacedHandle& placed,
                                         const Pointer& press);

} // namespace arcline::editor
