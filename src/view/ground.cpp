#include "view/layers.hpp"

namespace arcline::view {
namespace {

constexpr double smallestCell = 9; // Pixels. Finer lines have faded out.

double cellPixels(const editor::Camera& camera, double step) {
    return step * camera.focalLength() / camera.distance;
}
double finestStep(const editor::Camera& camera) {
    return std::pow(10.0, std::ceil(std::log10(smallestCell / cellPixels(camera, 1))));
}

} // namespace

double gridStep(const editor::Camera& camera) {
    const double step = finestStep(camera);
    return cellPixels(camera, step) < 1.5 * smallestCell ? 10 * step : step;
}

void drawGround(Pen& pen, const editor::Camera& camera) {
    const int normal = camera.view == editor::View::Front ? 2 : camera.view == editor::View::Side ? 0 : 1;
    const bool faceOn = camera.view != editor::View::Perspective;
    const double step = finestStep(camera);
    const double reach = faceOn ? glm::length(camera.size) / 2 / cellPixels(camera, 1)
                                : 1.5 * camera.distance + std::abs(camera.pivot.y);
    Vec3 centre = camera.pivot;
    centre[normal] = 0;
    // Each power of ten fades in as the view nears it and ends as strong as the next began, so zooming never
    // pops.
    const double grown = std::log10(cellPixels(camera, step) / smallestCell);
    for (const int turn : {1, 2}) {
        const int along = (normal + turn) % 3;
        const int across = (normal + 3 - turn) % 3;
        const double count = std::min(std::floor(reach / step), 600.0);
        for (int i = -static_cast<int>(count); i <= static_cast<int>(count); ++i) {
            const double index = std::round(centre[across] / step) + i;
            const bool tenth = std::fmod(index, 10) == 0;
            const double strength = std::fmod(index, 100) == 0 ? 0.26
                                    : tenth                    ? 0.13 + 0.13 * grown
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
