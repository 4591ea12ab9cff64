#include "curves/carried_frames.hpp"
#include "curves/catmull_rom.hpp"
#include "curves/rotation.hpp"
#include "curves/solid.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

namespace arcline::test {

using curves::Solid;

TEST_CASE("Euler angles turn about Z, then X, then Y") {
    CHECK(curves::fromEuler({0, 90, 0}) * unitZ == Near{unitX, 1e-12});
    CHECK(curves::fromEuler({90, 0, 0}) * unitZ == Near{-unitY, 1e-12});
    CHECK(curves::fromEuler({90, 90, 90}) * unitX == Near{unitX, 1e-12});
    CHECK(curves::fromEuler({90, 90, 0}) * unitY == Near{unitX, 1e-12});
}

TEST_CASE("an upright rotation turns +Z to the facing and keeps its right vector level") {
    Dice dice(2);
    std::vector<Vec3> directions{unitX, -unitX, unitZ, -unitZ, {0, 0, -1}, {1e-17, 0, -1}};
    for (int i = 0; i < 200; ++i)
        directions.push_back(glm::normalize(dice.within(1)));
    for (const Vec3& forward : directions) {
        const Quat rotation = curves::facingUpright(forward);
        CHECK(rotation * unitZ == Near{forward, 1e-12});
        CHECK(rotation * unitX == Near{glm::normalize(glm::cross(unitY, forward)), 1e-12});
        CHECK(curves::angleBetween(rotation, curves::fromForwardAndRight(forward, rotation * unitX)) < 1e-12);
    }
}

TEST_CASE("carried frames stay within a tenth of a degree of one carried in tiny steps") {
    for (unsigned seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        std::vector<Vec3> points(12);
        for (Vec3& point : points)
            point = dice.within(10);
        const curves::Spline spline(curves::catmullRom(points, false, curves::Knots::Centripetal),
                                    points.back());
        const curves::CarriedFrames frames(spline, false);
        Vec3 direction = spline.direction({}, Side::After);
        Vec3 right = curves::uprightRight(direction);
        double worst = 0;
        for (int step = 1; step < 11 * 1000; ++step) {
            const double parameter = step / 1000.0;
            const Vec3 next = spline.direction(spline.atParameter(parameter), Side::After);
            right = curves::transport(right, direction, next);
            direction = next;
            worst = std::max(worst, glm::distance(frames.right(parameter, Side::After, direction), right));
        }
        CHECK(toDegrees(worst) < 0.1);
    }
}

TEST_CASE("clearance is the distance to each shape, negative inside") {
    const Solid sphere{Solid::Shape::Sphere, {1, 0, 0}, Vec3(2)};
    const Solid cylinder{Solid::Shape::Cylinder, Vec3(0), {1, 2, 1}};
    const Solid box{Solid::Shape::Box, Vec3(0), {1, 2, 3}, curves::fromEuler({0, 90, 0})};
    CHECK(sphere.clearance({1, 5, 0}).distance == doctest::Approx(3));
    CHECK(sphere.clearance({1, 0, 0}).distance == doctest::Approx(-2));
    CHECK(cylinder.clearance({0, 6, 4}).distance == doctest::Approx(5));
    CHECK(cylinder.clearance({0, 6, 4}).normal == Near{{0, 0.8, 0.6}});
    CHECK(cylinder.clearance({0, 1.75, 0}).distance == doctest::Approx(-0.25));
    CHECK(box.clearance({5, 0, 0}).distance == doctest::Approx(2));
    CHECK(box.clearance({0, 0, -0.5}).distance == doctest::Approx(-0.5));
    CHECK(box.clearance({0, 0, -0.5}).normal == Near{-unitZ});
}

TEST_CASE("the first contact touches the solid, and nothing before it does") {
    int hits = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Solid solid{static_cast<Solid::Shape>(seed % 3), dice.within(2),
                          glm::abs(dice.within(3)) + 0.01, curves::fromEuler(dice.within(180))};
        const curves::Parabola way{{-12, 0, 0}, Vec3(12, 5, 0) + dice.within(3), {0, -10, 0}};
        const double radius = dice.pick({0.0, 0.5});
        const std::optional<double> hit = solid.firstContact(way, radius, 0, 2);
        double nearest = infinity;
        for (int step = 0; step < 400; ++step)
            nearest = std::min(nearest, solid.clearance(way.position(hit.value_or(2) * step / 400)).distance);
        CHECK(nearest > radius);
        if (!hit) continue;
        ++hits;
        CHECK(std::abs(solid.clearance(way.position(*hit)).distance - radius) < 1e-8);
    }
    CHECK(hits > 50);
    CHECK(hits < 250);
}

} // namespace arcline::test
