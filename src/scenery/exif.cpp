#include "scenery/exif.hpp"

#include <algorithm>

namespace arcline::scenery {
namespace {

using namespace std::string_view_literals;

// 0 beyond the end.
std::size_t integerAt(std::string_view bytes, std::size_t at, std::size_t length, bool bigEndian) {
    std::size_t value = 0;
    for (std::size_t i = 0; i < length && at + length <= bytes.size(); ++i)
        value = value << 8U | static_cast<unsigned char>(bytes[at + (bigEndian ? i : length - 1 - i)]);
    return value;
}

// The TIFF structure in the APP1 segment, or nothing.
std::string_view exifOf(std::string_view file) {
    constexpr std::string_view label = "Exif\0\0"sv;
    if (!file.starts_with("\xFF\xD8")) return {};
    for (std::size_t at = 2; at + 4 <= file.size() && file[at] == '\xFF' && file[at + 1] != '\xDA';) {
        const std::size_t length = std::max<std::size_t>(integerAt(file, at + 2, 2, true), 2);
        const std::string_view segment = file.substr(at + 4, length - 2);
        if (file[at + 1] == '\xE1' && segment.starts_with(label)) return segment.substr(label.size());
        at += 2 + length;
    }
    return {};
}

// From 1, which is upright, to 8.
std::size_t orientationOf(std::string_view tiff) {
    constexpr std::size_t orientationTag = 0x112;
    constexpr std::size_t entrySize = 12;
    const auto integer = [&](std::size_t at, std::size_t length) {
        return integerAt(tiff, at, length, tiff.starts_with("MM"));
    };
    const std::size_t directory = integer(4, 4);
    for (std::size_t i = 0; i < integer(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entrySize;
        if (integer(entry, 2) == orientationTag) return integer(entry + 8, 2);
    }
    return 1;
}

} // namespace

void turnAsPhotographed(Asset& image, std::string_view file) {
    const std::size_t orientation = orientationOf(exifOf(file));
    if (orientation < 2 || orientation > 8) return;
    const bool swaps = orientation >= 5;
    const bool flipsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flipsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const glm::ivec2 stored = image.imageSize;
    if (swaps) image.imageSize = {stored.y, stored.x};
    std::vector<Colour> turned;
    turned.reserve(image.pixels.size());
    for (int y = 0; y < image.imageSize.y; ++y) {
        for (int x = 0; x < image.imageSize.x; ++x) {
            glm::ivec2 from = swaps ? glm::ivec2(y, x) : glm::ivec2(x, y);
            if (flipsX) from.x = stored.x - 1 - from.x;
            if (flipsY) from.y = stored.y - 1 - from.y;
            const int index = from.y * stored.x + from.x;
            turned.push_back(image.pixels[static_cast<std::size_t>(index)]);
        }
    }
    image.pixels = std::move(turned);
}

} // namespace arcline::scenery
