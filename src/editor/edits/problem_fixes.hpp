// What the buttons in the list of problems do. Each is one undo step, or false with the reason in the
// session.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Raises or else lowers each launch's arc, by the least that takes all its copies past an obstacle or a mesh
/// with that much room and into nothing new. Ends and locks stay.
bool clearObstacle(Session& session, const std::vector<Id>& launches, const std::string& name, double margin);

/// The track at the head of the links that time this one, or else itself.
Id timingLeaderOf(const SolvedScene& scene, Id track);
/// How long before the scene its earliest copy starts.
double earlinessOf(const motion::Motion& motion);
/// Makes its timing leader later until it starts at 0, so that all links hold.
bool shiftToStart(Session& session, Id track);

} // namespace arcline::editor
