#include "curves/catmull_rom.hpp"

namespace arcline::curves {
namespace {

struct Chord {
    Vec3 offset;
    double gap; // Between the knots at its ends; 0 for a repeated point.
};

double knotGap(const Vec3& offset, Knots knots) {
    if (knots == Knots::Uniform) return 1;
    const double distance = glm::length(offset);
    return knots == Knots::Centripetal ? std::sqrt(distance) : distance;
}

// The derivative, by the parameter of `own`, at the point it shares with `neighbour`: that of the parabola
// through the three points.
Vec3 derivativeBeside(const Chord& own, const Chord& neighbour) {
    if (neighbour.gap == 0) return own.offset;
    const double share = own.gap / (own.gap + neighbour.gap);
    return own.offset + share * (neighbour.offset * (own.gap / neighbour.gap) - own.offset);
}

} // namespace

std::vector<Cubic> catmullRom(std::span<const Vec3> points, bool closed, Knots knots) {
    if (points.size() < 2) return {};
    const std::size_t count = closed ? points.size() : points.size() - 1;
    const auto after = [&](std::size_t i) { return i + 1 == points.size() ? 0 : i + 1; };
    std::vector<Chord> chords(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 offset = points[after(i)] - points[i];
        chords[i] = {offset, knotGap(offset, knots)};
    }
    std::vector<Cubic> segments(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Chord& own = chords[i];
        const Chord& previous = i > 0 ? chords[i - 1] : closed ? chords.back() : own;
        const Chord& next = i + 1 < count ? chords[i + 1] : closed ? chords.front() : own;
        segments[i] = Cubic::hermite(points[i], derivativeBeside(own, previous), derivativeBeside(own, next),
                                     points[after(i)]);
    }
    return segments;
}

} // namespace arcline::curves
