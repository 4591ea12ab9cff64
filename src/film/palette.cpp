// Median cut: the box of colours with the greatest error is split at its mean, along its widest primary.
#include "film/palette.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <unordered_map>

namespace arcline::film {
namespace {

struct Shade {
    glm::dvec3 value;
    double count = 0;
    std::size_t number = 0; // In the order of first appearance.
};

struct ColourBox {
    std::span<Shade> shades;
    glm::dvec3 mean{0};
    glm::dvec3 error{0};

    explicit ColourBox(std::span<Shade> held) : shades(held) {
        double count = 0;
        for (const Shade& shade : shades) {
            mean += shade.value * shade.count;
            count += shade.count;
        }
        mean /= count;
        for (const Shade& shade : shades)
            error += (shade.value - mean) * (shade.value - mean) * shade.count;
    }
    int widest() const { return error.x >= std::max(error.y, error.z) ? 0 : error.y >= error.z ? 1 : 2; }
    double worst() const { return shades.size() > 1 ? error[widest()] : 0; }
};

} // namespace

Indexed reduceColours(std::span<const Colour> pixels, std::size_t most) {
    if (pixels.empty()) return {};
    std::vector<Shade> shades;
    std::vector<std::size_t> numbers(pixels.size());
    std::unordered_map<int, std::size_t> known;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i > 0 && pixels[i] == pixels[i - 1]) {
            numbers[i] = numbers[i - 1];
        } else {
            const auto [entry, isNew] =
                known.try_emplace(pixels[i].r + 256 * (pixels[i].g + 256 * pixels[i].b), shades.size());
            if (isNew) shades.push_back({pixels[i], 0, shades.size()});
            numbers[i] = entry->second;
        }
        ++shades[numbers[i]].count;
    }
    std::vector<ColourBox> boxes{ColourBox(shades)};
    while (boxes.size() < most) {
        ColourBox& box = *std::ranges::max_element(boxes, {}, &ColourBox::worst);
        if (box.worst() == 0) break;
        const int axis = box.widest();
        const auto upper = std::ranges::partition(
            box.shades, [&](const Shade& shade) { return shade.value[axis] < box.mean[axis]; });
        const ColourBox other(box.shades.last(upper.size()));
        box = ColourBox(box.shades.first(box.shades.size() - upper.size()));
        boxes.push_back(other);
    }
    Indexed made;
    std::vector<std::uint8_t> indexOf(shades.size());
    for (const ColourBox& box : boxes) {
        for (const Shade& shade : box.shades)
            indexOf[shade.number] = static_cast<std::uint8_t>(made.palette.size());
        made.palette.emplace_back(glm::round(box.mean));
    }
    made.indices.reserve(pixels.size());
    for (const std::size_t number : numbers)
        made.indices.push_back(indexOf[number]);
    return made;
}

} // namespace arcline::film
