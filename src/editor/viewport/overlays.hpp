#pragma once

namespace arcline::editor {

/// What the viewport draws besides the objects.
struct Overlays {
    bool paths = true;
    bool grid = true;
    bool labels = true;
    bool dots = true;
    bool speedColours = false;
    bool arrivalTimes = true;
    bool upVectors = false;
    bool ghosts = false;
    bool trails = false;
    bool dropLines = true;
    bool shadows = true;
    bool vision = true;
    bool cameraInset = true;
    bool thirds = false;
    bool safeAreas = false;
    bool antialiasing = true;
    bool operator==(const Overlays&) const = default;
};

} // namespace arcline::editor
