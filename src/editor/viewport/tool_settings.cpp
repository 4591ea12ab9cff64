#include "editor/viewport/tool_settings.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::editor {

Grid Grid::of(const Camera& camera, const ToolSettings& toolSettings) {
    constexpr double smallestCell = 9; // Pixels.
    const bool chosen = toolSettings.gridStep > 0;
    const int ratio = chosen ? 4 : 10; // A chosen step is mostly a tile, and tiles come in powers of two.
    const double base = chosen ? toolSettings.gridStep : 1;
    const double level =
        std::log(smallestCell * camera.distance / camera.focalLength() / base) / std::log(ratio);
    const double power = chosen ? std::max(std::ceil(level), 0.0) : std::ceil(level);
    const double finest = base * std::pow(ratio, power);
    const double grown = std::min(power - level, 1.0);
    return {finest, ratio, grown, std::pow(ratio, grown) < 1.5 ? ratio * finest : finest};
}

double snapStep(const Camera& camera, const ToolSettings& toolSettings) {
    return toolSettings.gridStep > 0 ? toolSettings.gridStep : Grid::of(camera, toolSettings).clear;
}

double snapped(double value, double step) {
    return step > 0 ? roundTo(std::round(value / step) * step, 9) : value;
}

} // namespace arcline::editor
