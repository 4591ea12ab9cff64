// The designer's choices of how drags and clicks are helped along. They belong to the person, not the
// document.
#pragma once

#include "editor/viewport/camera.hpp"

#include <functional>

namespace arcline::editor {

/// What a selection turns and grows about.
enum class Pivot { Centre, Active, Origin };
/// Where new points go in the perspective view. A flat view uses its own plane.
enum class Placement { Ground, Front, Side, Facing };

struct ToolSettings {
    bool snap = false; ///< Ctrl turns it the other way for as long as it is held.
    bool toGrid = true;
    bool toPoints = true;
    /// New points land on the scenery, and a point that lies on it stays there when dragged.
    bool toSurfaces = true;
    double gridStep = 0; ///< 0 follows the zoom.
    double angleStep = 15;
    double scaleStep = 0.1;
    Pivot pivot = Pivot::Centre;
    bool soft = false;
    double softRadius = 5;
    Placement placement = Placement::Ground;
    double placementLevel = 0; ///< The plane's distance from the origin, for a path's first point.

    bool operator==(const ToolSettings&) const = default;
};

/// The nearest scenery that a ray hits.
using Surface = std::function<std::optional<Vec3>(const Ray&)>;

/// How the grid is drawn at this zoom.
struct Grid {
    double finest; ///< The smallest cells that show at all.
    int ratio;     ///< Every this many lines, one is stronger.
    double grown;  ///< From 0, when the finest cells appear, to 1, when finer ones would.
    double clear;  ///< The smallest cells that are clearly drawn.

    static Grid of(const Camera& camera, const ToolSettings& toolSettings);
};

/// What points snap to and arrow keys move by: the chosen step, or else the grid as it is drawn.
double snapStep(const Camera& camera, const ToolSettings& toolSettings);
/// The nearest multiple.
double snapped(double value, double step);

} // namespace arcline::editor
