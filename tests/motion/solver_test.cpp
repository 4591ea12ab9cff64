// The public launch solver.
#include "document/model/launch_figures.hpp"
#include "motion/tracks.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

using doctest::Approx;
using Pair = std::pair<Known, Known>;

constexpr std::array<Pair, 8> pairs{{{Known::Gravity, Known::Duration},
                                     {Known::Gravity, Known::UpwardVelocity},
                                     {Known::Gravity, Known::Apex},
                                     {Known::Gravity, Known::Angle},
                                     {Known::Gravity, Known::Speed},
                                     {Known::Gravity, Known::GroundSpeed},
                                     {Known::Duration, Known::UpwardVelocity},
                                     {Known::Duration, Known::Apex}}};

Shot randomEnds(Dice& dice) {
    Shot shot{.from = dice.within(20), .to = dice.within(20), .arc = dice.pick({Arc::Low, Arc::High})};
    if (dice.oneIn(3)) shot.wind = onGround(dice.within(4));
    if (dice.oneIn(3)) shot.fallGravity = dice.between(0.3, 3);
    if (dice.oneIn(2)) shot.drag = dice.pick({1e-9, 0.01, 0.2, 0.6});
    return shot;
}

double randomFigure(Known figure, Dice& dice) {
    if (figure == Known::Angle) return dice.between(-89, 89);
    if (figure == Known::UpwardVelocity) return dice.between(-15, 30);
    return figure == Known::Duration ? dice.between(0.2, 6) : dice.between(1, 30);
}

// Where a body ends up that knows only the launch velocity and the forces, in small steps.
Vec3 stepped(const Flight& flight) {
    const int steps = 500 + static_cast<int>(4 * flight.drag * flight.duration);
    const double step = flight.duration / steps;
    const bool turnsDown = flight.gravity > 0;
    Vec3 position = flight.from;
    Vec3 velocity = flight.launchVelocity;
    const auto advance = [&](double seconds, double gravity) {
        const Vec3 pull = flight.wind - unitY * gravity - flight.drag * velocity;
        // Under drag the acceleration fades, which the series of the exponential allows for.
        Vec3 term = pull * seconds;
        position += velocity * seconds;
        for (int order = 2; order < 12; term *= -flight.drag * seconds / order++) {
            velocity += term;
            position += term * (seconds / order);
        }
    };
    for (int i = 0; i < steps; ++i) {
        const double plain = turnsDown ? std::max(velocity.y / flight.gravity, 0.0) : infinity;
        const double toTop = flight.drag > 0 ? std::log1p(flight.drag * plain) / flight.drag : plain;
        advance(std::min(toTop, step), flight.gravity);
        if (toTop < step) advance(step - toTop, flight.gravity * flight.fallGravity);
    }
    return position;
}

} // namespace

TEST_CASE("a solved shot has its figures and ends on its target; a missed one has a remedy that works") {
    int hits = 0;
    int remedies = 0;
    for (unsigned seed = 0; seed < 1600; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Shot shot = randomEnds(dice);
        if (dice.oneIn(3)) shot.targetVelocity = dice.within(6);
        const auto [first, second] = pairs[seed % pairs.size()];
        figureOf(shot, first) = randomFigure(first, dice);
        figureOf(shot, second) = randomFigure(second, dice);
        Solution solution = solve(shot);
        if (!solution) {
            CHECK(solution.miss == Miss::OutOfReach);
            REQUIRE(solution.nearest.has_value());
            figureOf(shot, solution.nearest->figure) = solution.nearest->value;
            solution = solve(shot);
            REQUIRE(static_cast<bool>(solution));
            ++remedies;
        }
        ++hits;
        const Flight& flight = solution.flight;
        const Vec3 target = shot.to + shot.targetVelocity * flight.duration;
        CHECK(flight.position(flight.duration) == Near{target, 1e-9});
        CHECK(flight.position(flight.duration * (1 - 1e-12)) == Near{target});
        CHECK(stepped(flight) == Near{target});
        CHECK(flight.measure(first) == Approx(*figureOf(shot, first)));
        CHECK(flight.measure(second) == Approx(*figureOf(shot, second)));
    }
    CHECK(hits > remedies);
    CHECK(remedies > 100);
}

TEST_CASE("every pair of figures read from one arc gives that arc again") {
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Shot ends = randomEnds(dice);
        Shot first = ends;
        first.gravity = dice.between(2, 30);
        first.apex = dice.between(0.1, 30);
        const Flight arc = solve(first).flight;
        for (const auto& [a, b] : pairs) {
            CAPTURE(b);
            Shot shot = ends;
            figureOf(shot, a) = arc.measure(a);
            figureOf(shot, b) = arc.measure(b);
            shot.arc = Arc::Low;
            if (solve(shot).flight.duration != Approx(arc.duration)) shot.arc = Arc::High;
            const Flight again = solve(shot).flight;
            CHECK(again.duration == Approx(arc.duration));
            CHECK(again.gravity == Approx(arc.gravity));
            CHECK(again.launchVelocity == Near{arc.launchVelocity});
        }
    }
}

TEST_CASE("the nearest speed is the least that reaches, with wind and a moving target too") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Shot shot = randomEnds(dice);
        shot.to.x += 60;
        if (seed % 2 == 0) shot.targetVelocity = dice.within(5);
        shot.gravity = 10;
        shot.speed = 0.01;
        const std::optional<Remedy> remedy = solve(shot).nearest;
        REQUIRE(remedy.has_value());
        shot.speed = remedy->value - 0.02;
        CHECK_FALSE(static_cast<bool>(solve(shot)));
    }
}

TEST_CASE("each kind of miss is told apart") {
    const Vec3 far(9, 0, 0);
    CHECK(solve({.to = far, .gravity = 9}).miss == Miss::BadShot);
    CHECK(solve({.to = far, .angle = 9, .speed = 9}).miss == Miss::BadShot);
    CHECK(solve({.to = far, .gravity = 9, .duration = 0}).miss == Miss::BadShot);
    CHECK(solve({.to = unitY, .gravity = 9, .angle = 45}).miss == Miss::NoGroundDistance);
    CHECK(solve({.to = unitY, .gravity = 9, .groundSpeed = 1}).miss == Miss::NoGroundDistance);
    CHECK(solve({.to = far, .gravity = 0, .apex = 1}).miss == Miss::NoGravity);
    CHECK(solve({.to = far, .gravity = -1, .groundSpeed = 3}).flight.duration == 3);
    CHECK(solve({.to = far, .gravity = 0, .duration = 1}).flight.launchVelocity == far);
    CHECK(solve({.to = far, .targetVelocity = far, .gravity = 9, .speed = 8}).miss == Miss::OutOfReach);
}

TEST_CASE("no input gives NaN") {
    for (unsigned seed = 0; seed < 4000; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const auto odd = [&] {
            return dice.oneIn(40) ? dice.pick({infinity, std::nan(""), 1e300})
                                  : dice.pick({0.0, 0.0, 1.0, -1.0, 90.0, 1e-300, 1e-20, 1e-8, 1e14});
        };
        Shot shot{.to = {odd(), odd(), 0}, .arc = dice.pick({Arc::Low, Arc::High})};
        if (dice.oneIn(4)) shot.targetVelocity = {odd(), odd(), 0};
        if (dice.oneIn(4)) shot.wind.x = odd();
        if (dice.oneIn(4)) shot.fallGravity = odd();
        if (dice.oneIn(4)) shot.drag = odd();
        figureOf(shot, pairs[seed % 8].first) = odd();
        figureOf(shot, pairs[seed % 8].second) = odd();
        const Solution solution = solve(shot);
        const Flight& flight = solution.flight;
        CHECK(isFinite(flight.position(flight.duration / 2)));
        CHECK(isFinite(flight.velocity(flight.duration)));
        CHECK(std::isfinite(solution.nearest.value_or(Remedy{}).value));
        for (const Known figure : allFigures)
            CHECK_FALSE(std::isnan(flight.measure(figure)));
    }
}

} // namespace arcline::test
