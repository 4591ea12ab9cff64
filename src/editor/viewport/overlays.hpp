#pragma once

namespace arcline::editor {

/// What the viewport draws besides the tracks.
struct Overlays {
    bool dots = true;
    bool speedColours = false;
    bool arrivalTimes = true;
    bool upVectors = false;
    bool ghosts = false;
    bool dropLines = true;
    bool cameraInset = true;
    bool operator==(const Overlays&) const = default;
};

} // namespace arcline::editor
