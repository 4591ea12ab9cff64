#include "editor/edits/track_edits.hpp"
#include "support/support.hpp"

#include <glm/mat3x3.hpp>

namespace arcline::test {
namespace {

// Each holds the rows of a matrix on linear RGB: usual sight, then Machado, Oliveira and Fernandes's (2009)
// protanopia, deuteranopia and tritanopia.
const std::array<glm::dmat3, 4> sights{
    glm::dmat3(1),
    glm::dmat3(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
    glm::dmat3(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
    glm::dmat3(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900)};

Vec3 asCielab(doc::Color color, const glm::dmat3& sight) {
    Vec3 linear;
    for (int channel = 0; channel < 3; ++channel) {
        const double coded = (static_cast<unsigned>(color) >> (16 - 8 * channel) & 255U) / 255.0;
        linear[channel] = coded <= 0.04045 ? coded / 12.92 : std::pow((coded + 0.055) / 1.055, 2.4);
    }
    const glm::dmat3 toXyz(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
    const Vec3 xyz = glm::clamp(linear * sight, 0.0, 1.0) * toXyz / Vec3(0.9505, 1, 1.089);
    const Vec3 root(std::cbrt(xyz.x), std::cbrt(xyz.y), std::cbrt(xyz.z));
    return {116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z)};
}

} // namespace

TEST_CASE("the first eight tracks' colours stay far apart with each kind of colour blindness") {
    const doc::Track plain;
    for (const glm::dmat3& sight : sights) {
        for (std::size_t a = 0; a < 8; ++a) {
            for (std::size_t b = 0; b < a; ++b) // About 2 is just noticeable.
                CHECK(glm::distance(asCielab(editor::colorOf(plain, a), sight),
                                    asCielab(editor::colorOf(plain, b), sight)) > 20);
        }
    }
}

} // namespace arcline::test
