// Small meshes as OBJ text, with their fronts outwards.
#pragma once

#include "base/text.hpp"
#include "curves/vector.hpp"

#include <functional>

namespace arcline::test {

/// A square of `cells` by `cells` quads about the origin.
inline std::string terrainObj(double halfWidth, int cells,
                              const std::function<double(double, double)>& height) {
    std::string text;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const Vec2 at = (Vec2(column, row) * (2.0 / cells) - 1.0) * halfWidth;
            text += concat("v ", at.x, " ", height(at.x, at.y), " ", at.y, "\n");
        }
    }
    const int back = (cells + 1) * (cells + 1);
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const int near = row * (cells + 1) + column - back;
            const int far = near + cells + 1;
            text +=
                concat("f ", near, " ", far, " ", far + 1, "\nf ", near, " ", far + 1, " ", near + 1, "\n");
        }
    }
    return text;
}

inline std::string floorObj() {
    return terrainObj(50, 10, [](double, double) { return 0; });
}

inline std::string boxObj(const Vec3& low, const Vec3& high) {
    std::string text;
    for (unsigned i = 0; i < 8; ++i)
        text += concat("v ", (i & 1U ? high : low).x, " ", (i & 2U ? high : low).y, " ",
                       (i & 4U ? high : low).z, "\n");
    return text +
           "f -8 -4 -2 -6\nf -7 -5 -1 -3\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -6 -5 -7\nf -4 -3 -1 -2\n";
}

/// Two pixels wide and one high: red, then half-transparent blue.
inline std::string tinyPng() {
    using namespace std::string_literals;
    return "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x01"
           "\x08\x06\x00\x00\x00\xF4\x22\x7F\x8A\x00\x00\x00\x0E\x49\x44\x41\x54\x78\x9C\x63\xF8\xCF\xC0\x00"
           "\x42\x0D\x00\x0F\x7A\x03\x7E\x77\xE9\x7F\x97\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"s;
}

} // namespace arcline::test
