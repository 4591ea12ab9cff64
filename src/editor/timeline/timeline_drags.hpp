#pragma once

#include "editor/timeline/timeline.hpp"

namespace arcline::editor {

/// Snaps to the playhead and to other handles, else to frames; Ctrl turns that off. Stops short of timing
/// that contradicts itself. An end dropped on another track's marker or end is linked to it.
std::unique_ptr<Gesture> dragTimeHandle(Session& session, const TimelineLayout& layout, double playhead,
                                        const TimeHandle& timeHandle, const Pointer& press);

/// Shifts a folder's tracks by its bar, or stretches them by an end. It snaps in the same way.
std::unique_ptr<Gesture> dragFolder(Session& session, const TimelineLayout& layout, double playhead,
                                    const FolderGrip& grip, const Pointer& press);

/// Scrubs; or, with Shift or from one of its ends, sets the loop range.
std::unique_ptr<Gesture> dragRuler(Playback& playback, const TimelineLayout& layout, double fps,
                                   const Pointer& press);

} // namespace arcline::editor
