#include "editor/paths/path_fitting.hpp"

#include "curves/fit.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/numbers.hpp"

namespace arcline::editor {

doc::Path fitStroke(const std::vector<Vec3>& stroke, double tolerance) {
    // The fit leaves a twentieth of the tolerance to the rounding.
    const int decimals = decimalsFor(tolerance / 50);
    doc::Path path{.curve = doc::Curve::Cubic, .duration = doc::defaultPathDuration};
    path.points.push_back(pointAt(rounded(stroke.front(), decimals)));
    for (const auto& [bezier, end, smooth] : curves::fitCubics(stroke, 0.95 * tolerance)) {
        path.points.back().out = rounded(bezier[1] - bezier[0], decimals);
        doc::Point& point = path.points.emplace_back(pointAt(rounded(bezier[3], decimals)));
        point.in = rounded(bezier[2] - bezier[3], decimals);
        if (smooth) point.handles = doc::HandleMode::Aligned;
    }
    return path;
}

} // namespace arcline::editor
