// A folder's tracks as one bar of time.
#pragma once

#include "editor/session/playback.hpp"

namespace arcline::editor {

/// From a track's first copy's start to the end of its last one's pass. None if it is still, only a part, or
/// has no solution.
std::optional<TimeRange> barOf(const motion::Motion& motion);
/// Around those of all these tracks.
std::optional<TimeRange> barOf(const SolvedScene& scene, const std::vector<Id>& tracks);

/// Shifts and stretches tracks of `scene` so that their bar becomes `bar`. Links are kept: a track that is
/// timed by another of them follows it, and one that replays another is stretched only by that.
void retime(doc::Document& document, const SolvedScene& scene, const std::vector<Id>& tracks,
            const TimeRange& bar);

} // namespace arcline::editor
