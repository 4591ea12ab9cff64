#include "document/model/level_frame.hpp"
#include "editor/edits/screen.hpp"
#include "view/layers.hpp"

namespace arcline::view {
void drawScreenFrame(Pen& pen, const Vec3& corner) {
    const Vec3 across(corner.x, 0, 0);
    const Vec3 up = corner - across;
    for (const double side : {-1.0, 1.0}) {
        pen.line(up * side - across, up * side + across, ink::white.faded(0.6), 1.5);
        pen.line(across * side - up, across * side + up, ink::white.faded(0.6), 1.5);
    }
}

void drawCornerOrigin(Pen& pen, const Vec3& corner, const Vec3& down) {
    const double halfHeight = std::abs(glm::dot(corner, down));
    const Vec3 origin = -corner.x * unitX - halfHeight * down;
    const double length = std::min(corner.x, halfHeight) / 2;
    pen.line(origin, origin + unitX * length, ink::axes[0], 4);
    pen.line(origin, origin + down * length, ink::axes[down.y != 0 ? 1 : 2], 4);
}

void drawLevelFrame(Pen& pen, const std::array<Vec3, 2>& corners) {
    const auto& [one, other] = corners;
    for (const Vec3& between : {Vec3(other.x, one.y, one.z), Vec3(one.x, other.y, other.z)}) {
        for (const Vec3& corner : corners)
            pen.line(corner, between, ink::white.faded(0.4), 1.5);
    }
}

void labelFrames(Labels& labels, const doc::Document& document) {
    const std::optional<doc::LevelFrame> level = doc::levelFrameOf(document);
    if (!level) return;
    // At their bottom right corners, since the two share their top left one.
    const Rgba color = ink::white.faded(0.6);
    const auto& [low, high] = *level;
    labels.push_back({{high.x, low.y, low.z}, "Level frame", color, {6, -10}});
    if (const std::optional<Vec2> size = editor::screenOf(document))
        labels.push_back(
            {(unitX * size->x - doc::screenUp(document) * size->y) / 2.0, "Screen frame", color, {6, 10}});
}

void drawGround(Pen& pen, const editor::Camera& camera, const editor::ToolSettings& toolSettings) {
    const int normal = camera.view == editor::View::Front ? 2 : camera.view == editor::View::Side ? 0 : 1;
    const bool faceOn = camera.view != editor::View::Perspective;
    const auto [step, ratio, grown, clear] = editor::Grid::of(camera, toolSettings);
    const double reach = faceOn ? glm::length(camera.size) / 2 * camera.distance / camera.focalLength()
                                : 1.5 * camera.distance + std::abs(camera.pivot.y);
    Vec3 centre = camera.pivot;
    centre[normal] = 0;
    // Each size of cell fades in as the view nears it and ends as strong as the next began, so zooming never
    // pops.
    for (const int turn : {1, 2}) {
        const int along = (normal + turn) % 3;
        const int across = (normal + 3 - turn) % 3;
        const double count = std::min(std::floor(reach / step), 600.0);
        for (int i = -static_cast<int>(count); i <= static_cast<int>(count); ++i) {
            const double index = std::round(centre[across] / step) + i;
            const double strength = std::fmod(index, ratio * ratio) == 0 ? 0.26
                                    : std::fmod(index, ratio) == 0       ? 0.13 + 0.13 * grown
                                                                   : 0.13 * std::sqrt(std::max(grown, 0.0));
            const Rgba color = index == 0 ? ink::axes[static_cast<std::size_t>(along)].faded(0.55)
                                          : ink::grey.faded(strength);
            Vec3 middle = centre;
            middle[across] = index * step;
            const double aside = std::min(std::abs(middle[across] - centre[across]) / reach, 1.0);
            const Vec3 half =
                editor::unitAlong(along) * (faceOn ? reach : reach * std::sqrt(1 - aside * aside));
            const Rgba inner = faceOn ? color : color.faded(1 - aside);
            for (const Vec3& end : {middle - half, middle + half})
                pen.fade(middle, end, inner, faceOn ? inner : inner.faded(0));
        }
    }
}

} // namespace arcline::view
