#include "curves/catmull_rom.hpp"
#include "curves/roots.hpp"
#include "curves/spline.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

using curves::Cubic;
using curves::Knots;
using curves::Spline;

// Barry and Goldman's pyramid: the definition of the curve between p[1] and p[2], with no tangents in it.
Vec3 pyramid(std::array<Vec3, 4> p, double exponent, double u) {
    std::array<double, 4> t{};
    for (std::size_t i = 1; i < 4; ++i)
        t[i] = t[i - 1] + std::pow(glm::distance(p[i - 1], p[i]), exponent);
    const double at = std::lerp(t[1], t[2], u);
    for (std::size_t level = 1; level < 3; ++level) {
        for (std::size_t i = 0; i + level < 4; ++i)
            p[i] = glm::mix(p[i], p[i + 1], (at - t[i]) / (t[i + level] - t[i]));
    }
    return glm::mix(p[0], p[1], u);
}

// Steps of very different sizes, with some that go straight back.
std::vector<Vec3> unevenPoints(Dice& dice, std::size_t count) {
    std::vector<Vec3> points{Vec3(0), dice.within(5)};
    while (points.size() < count) {
        const double reach = dice.pick({0.01, 1.0, 10.0, 300.0});
        points.push_back(dice.oneIn(6) ? points[points.size() - 2] : points.back() + dice.within(reach));
    }
    return points;
}

Spline splineThrough(const std::vector<Vec3>& points, const Spline* previous = nullptr) {
    return {curves::catmullRom(points, false, Knots::Uniform), points.back(), previous};
}

} // namespace

TEST_CASE("Catmull-Rom segments equal the pyramid, with mirrored or wrapped neighbours") {
    Dice dice(1);
    for (const auto& [knots, exponent] :
         {std::pair{Knots::Uniform, 0.0}, {Knots::Centripetal, 0.5}, {Knots::Chordal, 1.0}}) {
        const std::vector p{dice.within(9), dice.within(1), dice.within(9), dice.within(90)};
        const auto open = curves::catmullRom(p, false, knots);
        const auto closed = curves::catmullRom(p, true, knots);
        REQUIRE(open.size() == 3);
        REQUIRE(closed.size() == 4);
        for (const double u : {0.0, 0.2, 0.7, 1.0}) {
            CHECK(open[0].position(u) ==
                  Near{pyramid({2.0 * p[0] - p[1], p[0], p[1], p[2]}, exponent, u), 1e-9});
            CHECK(open[1].position(u) == Near{pyramid({p[0], p[1], p[2], p[3]}, exponent, u), 1e-9});
            CHECK(open[2].position(u) ==
                  Near{pyramid({p[1], p[2], p[3], 2.0 * p[3] - p[2]}, exponent, u), 1e-9});
            CHECK(closed[0].position(u) == Near{pyramid({p[3], p[0], p[1], p[2]}, exponent, u), 1e-9});
            CHECK(closed[3].position(u) == Near{pyramid({p[2], p[3], p[0], p[1]}, exponent, u), 1e-9});
        }
    }
}

TEST_CASE("the halves of a split Bezier have its shape") {
    const Cubic whole = Cubic::hermite({0, 1, 2}, {9, 0, 3}, {-4, 6, 0}, {5, 5, 5});
    const auto [left, right] = curves::split(whole.bezier(), 0.3);
    const auto middleOf = [](const curves::Bezier& b) { return (b[0] + 3.0 * (b[1] + b[2]) + b[3]) / 8.0; };
    CHECK(middleOf(left) == Near{whole.position(0.15), 1e-12});
    CHECK(middleOf(right) == Near{whole.position(0.65), 1e-12});
}

TEST_CASE("distances agree with closed forms at any scale") {
    for (const double scale : {1e-6, 1.0, 1e6}) {
        CAPTURE(scale);
        const double tolerance = std::min(1e-4 * scale, 1e-3);
        const Cubic parabola{Vec3(0), unitX * scale, unitY * scale, Vec3(0)};
        const Cubic cusp{Vec3(0), Vec3(0), unitX * scale, unitY * scale};
        const Spline first({parabola}, parabola.position(1));
        const Spline second({cusp}, cusp.position(1));
        for (int step = 0; step <= 100; ++step) {
            const double u = std::pow(step / 100.0, 2);
            const double alongParabola = scale * (2 * u * std::sqrt(1 + 4 * u * u) + std::asinh(2 * u)) / 4;
            const double alongCusp = scale * (std::pow(4 + 9 * u * u, 1.5) - 8) / 27;
            CHECK(first.position(first.atDistance(alongParabola)) == Near{parabola.position(u), tolerance});
            CHECK(second.position(second.atDistance(alongCusp)) == Near{cusp.position(u), tolerance});
            CHECK(std::abs(first.distanceAt({0, u}) - alongParabola) <= 1e-7 * scale);
            CHECK(std::abs(second.distanceAt({0, u}) - alongCusp) <= 1e-9 * scale);
        }
    }
}

TEST_CASE("every distance is found within a millimetre of a fine polyline's, however uneven the points") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Spline spline = splineThrough(unevenPoints(dice, 10));
        double distance = 0;
        double worst = 0;
        for (const Cubic& segment : spline.segments()) {
            constexpr int steps = 4000;
            Vec3 last = segment.a;
            for (int step = 1; step <= steps; ++step) {
                const Vec3 next = segment.position(1.0 * step / steps);
                distance += glm::distance(last, next);
                last = next;
                if (distance < spline.length())
                    worst = std::max(worst, glm::distance(spline.positionInside(distance), next));
            }
        }
        CHECK(worst < 1e-3);
        CHECK(std::abs(distance - spline.length()) < 1e-3);
    }
}

TEST_CASE("the index finds the right segment among thousands that share one bucket") {
    std::vector<Cubic> segments;
    segments.reserve(3001);
    for (int i = 0; i < 3000; ++i)
        segments.push_back(Cubic::line(unitX * (1e-4 * i), unitX * (1e-4 * (i + 1))));
    segments.push_back(Cubic::line(unitX * 0.3, unitX * 1e6));
    const Spline spline(segments, unitX * 1e6);
    for (std::size_t i = 0; i < segments.size(); ++i) {
        CHECK(spline.atDistance(spline.startOf(i)).segment == i);
        CHECK(spline.atDistance(std::nextafter(spline.startOf(i + 1), 0.0)).segment == i);
    }
}

TEST_CASE(
    "moving, adding or removing a point measures only its neighbours, and gives what a fresh start does") {
    Dice dice(5);
    std::vector<Vec3> points = unevenPoints(dice, 200);
    Spline spline = splineThrough(points);
    CHECK(spline.measuredSegments() == 199);
    for (int edit = 0; edit < 30; ++edit) {
        const auto at = points.begin() + static_cast<std::ptrdiff_t>(dice.below(points.size()));
        if (edit % 3 == 0) *at += dice.within(5);
        if (edit % 3 == 1) points.insert(at, dice.within(50));
        if (edit % 3 == 2) points.erase(at);
        spline = splineThrough(points, &spline);
        const Spline fresh = splineThrough(points);
        CHECK(spline.measuredSegments() <= 4);
        REQUIRE(spline.length() == fresh.length());
        for (int i = 0; i < 50; ++i) {
            const double distance = dice.between(0, fresh.length());
            CHECK(spline.positionInside(distance) == fresh.positionInside(distance));
        }
    }
}

TEST_CASE("a direction is the limit from its side at a corner, a cusp and a repeated point") {
    const Spline corner({Cubic::line(Vec3(0), unitX), Cubic{unitX}, Cubic::line(unitX, unitX + unitY)},
                        unitX + unitY);
    for (const double parameter : {1.0, 1.5, 2.0}) {
        CHECK(corner.direction(corner.atParameter(parameter), Side::Before) == Near{unitX});
        CHECK(corner.direction(corner.atParameter(parameter), Side::After) == Near{unitY});
    }
    const Cubic thereAndBack = Cubic::quadratic(Vec3(0), unitZ, Vec3(0));
    CHECK(thereAndBack.direction(0.5, Side::Before) == Near{unitZ});
    CHECK(thereAndBack.direction(0.5, Side::After) == Near{-unitZ});
}

TEST_CASE("quadratic roots are sorted, and precise when one is tiny or the square is missing") {
    const curves::QuadraticRoots apart(1, -1e9, 1);
    REQUIRE(apart.count == 2);
    CHECK(apart.values[0] * 1e9 == doctest::Approx(1).epsilon(1e-12));
    CHECK(apart.values[1] == doctest::Approx(1e9).epsilon(1e-12));
    const curves::QuadraticRoots line(0, 2, -6);
    REQUIRE(line.count == 1);
    CHECK(line.values[0] == 3);
    CHECK(curves::QuadraticRoots(1, 0, 1).count == 0);
}

} // namespace arcline::test
