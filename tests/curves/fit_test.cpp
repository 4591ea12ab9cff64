#include "curves/fit.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

using curves::Cubic;
using curves::FittedSegment;

std::vector<Vec3> trace(const std::vector<FittedSegment>& segments) {
    std::vector<Vec3> line;
    for (const FittedSegment& segment : segments) {
        for (int i = 0; i <= 100; ++i)
            line.push_back(curves::split(segment.bezier, i / 100.0)[0][3]);
    }
    return line;
}

double farthest(const std::vector<Vec3>& points, const std::vector<Vec3>& line) {
    double worst = 0;
    for (const Vec3& point : points) {
        double nearest = infinity;
        for (std::size_t i = 1; i < line.size(); ++i)
            nearest = std::min(nearest, curves::distanceToChord(point, line[i - 1], line[i]));
        worst = std::max(worst, nearest);
    }
    return worst;
}

TEST_CASE("fitting finds again the cubic that its points came from") {
    Dice dice(1);
    for (int round = 0; round < 50; ++round) {
        const Cubic cubic = Cubic::hermite(Vec3(0), Vec3(10, 0, 0) + dice.within(7),
                                           Vec3(10, 0, 0) + dice.within(7), Vec3(10, 0, 0));
        std::vector<Vec3> points;
        for (int i = 0; i <= 200; ++i)
            points.push_back(cubic.position(i / 200.0));
        const curves::CubicFit fit =
            curves::fitCubic(points, cubic.direction(0, Side::After), cubic.direction(1, Side::Before));
        CHECK(fit.error < 1e-3);
        CHECK(fit.bezier[1] == Near{cubic.bezier()[1], 0.02});
        CHECK(fit.bezier[2] == Near{cubic.bezier()[2], 0.02});
    }
}

TEST_CASE("fitting a shaky stroke keeps within the tolerance with few segments, at any scale") {
    Dice dice(2);
    for (const double scale : {0.01, 1.0, 5000.0}) {
        std::vector<Vec3> stroke;
        for (int i = 0; i <= 300; ++i) {
            const double turn = 2 * pi * i / 300;
            stroke.push_back(
                (Vec3(10 * std::sin(turn), 0, 5 * std::sin(2 * turn)) + onGround(dice.within(0.03))) * scale);
        }
        const auto segments = curves::fitCubics(stroke, 0.1 * scale);
        CHECK(segments.size() <= 8);
        CHECK(farthest(stroke, trace(segments)) <= 0.1 * scale);
        CHECK(farthest(trace(segments), stroke) <= 0.1 * scale);
        for (std::size_t i = 1; i < segments.size(); ++i) {
            const curves::Bezier& before = segments[i - 1].bezier;
            const curves::Bezier& after = segments[i].bezier;
            CHECK(segments[i - 1].endsSmooth);
            CHECK(glm::normalize(before[3] - before[2]) == Near{glm::normalize(after[1] - after[0]), 1e-9});
        }
    }
}

TEST_CASE("fitting keeps corners, and survives strokes that stand still or double back") {
    const std::vector<Vec3> zigzag{{0, 0, 0}, {5, 0, 0}, {5, 0, 0}, {5, 0, 4}, {9, 0, 1}, {5, 0, 4}};
    const auto segments = curves::fitCubics(zigzag, 0.05);
    REQUIRE(segments.size() == 4);
    for (const FittedSegment& segment : segments) {
        CHECK(!segment.endsSmooth);
        CHECK(segment.bezier[3] == zigzag[static_cast<std::size_t>(segment.end)]);
    }
    CHECK(farthest(trace(segments), zigzag) < 1e-9);
    CHECK(curves::fitCubics(std::vector{unitX, unitX}, 0.1).empty());
    CHECK(curves::fitCubics(std::vector{unitX, unitY}, 100).size() == 1);
}

} // namespace
} // namespace arcline::test
