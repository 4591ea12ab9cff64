// Copies of the selected parts of tracks, made in place.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Duplicates the selected points, or else the selected marker or fix, and selects the copies. One undo step.
/// False if no such part is selected.
bool duplicateParts(Session& session);

/// Puts points into a path after one of its own. Their waits add time. Their arrivals are left behind, since
/// they belong to another clock.
void insertPointsAfter(doc::Track& track, std::size_t index, std::vector<doc::Point> points);

} // namespace arcline::editor
