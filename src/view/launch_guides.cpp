#include "editor/edits/launch_edits.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/vertical.hpp"
#include "view/layers.hpp"

namespace arcline::view {
namespace {

// Dashes by time, which also shows that it is not the flight that is played.
void drawDashed(Pen& pen, const Flight& flight, double from, Rgba color) {
    constexpr int steps = 61;
    const auto at = [&](int step) {
        return flight.position(std::lerp(from, flight.duration, static_cast<double>(step) / steps));
    };
    for (int step = 0; step < steps; step += 2)
        pen.line(at(step), at(step + 1), color, 1.5);
}

// The edge of where a shot of this speed can come down to the target's level: in each direction, the farthest
// landing over all elevations.
void drawReach(Pen& pen, const doc::Launch& launch, const Vec3& from, double level, Rgba color) {
    struct Try {
        double range, pushed;
    };
    std::vector<Try> tries;
    for (int half = -178; half <= 180; ++half) {
        const double elevation = toRadians(half / 2.0);
        const motion::Vertical vertical{launch.speed.value_or(0) * std::sin(elevation),
                                        launch.gravity.value_or(0), launch.fallGravity,
                                        launch.drag.value_or(0)};
        const std::optional<double> time = vertical.timeDownTo(level - from.y);
        if (!time) continue;
        const curves::Decay decay = curves::Decay::after(*time, vertical.drag);
        tries.push_back({launch.speed.value_or(0) * std::cos(elevation) * decay.coasted, decay.pushed});
    }
    if (tries.empty()) return;
    constexpr int steps = 96;
    const auto edgeAt = [&](int step) {
        const Vec3 direction(std::cos(2 * pi * step / steps), 0, std::sin(2 * pi * step / steps));
        const auto landing = [&](const Try& shot) {
            return direction * shot.range + launch.wind * shot.pushed;
        };
        const Try& best = *std::ranges::max_element(
            tries, {}, [&](const Try& shot) { return glm::dot(landing(shot), direction); });
        return Vec3(from.x, level, from.z) + landing(best);
    };
    for (int step = 0; step < steps; ++step)
        pen.line(edgeAt(step), edgeAt(step + 1), color, 1.5);
}

} // namespace

void drawLaunchGuides(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& launch, Rgba color,
                      bool selected) {
    const doc::Launch settings = launch.track->as<doc::Launch>()->under(scene.document.gravity());
    const Vec3 from = editor::basePosition(launch, launch.clock().start);
    const std::optional<Vec3> to = editor::targetOf(scene, launch);
    const motion::FlightPath* flightPath = launch.flightPath();
    if (!flightPath) {
        pen.line(from, to.value_or(from), ink::problem, 1.75, 6);
        pen.dot((from + to.value_or(from)) / 2.0, 9, ink::problem, ink::problem, DotShape::Cross);
    } else {
        if (flightPath->stoppedBy) pen.dot(flightPath->last, 7, color, color, DotShape::Cross);
        if (const double met = flightPath->covered().duration;
            !flightPath->goal && met < flightPath->flight.duration - 1e-6)
            drawDashed(pen, flightPath->flight, met, color.faded(0.35));
    }
    if (!selected || !to || settings.banks()) return;
    if (settings.speed && settings.gravity.value_or(0) > 0)
        drawReach(pen, settings, from, to->y, (flightPath ? color : ink::problem).faded(0.45));
    if (const auto other = editor::otherArc(scene, launch.track->id))
        drawDashed(pen, *other, 0, color.faded(0.55));
}

} // namespace arcline::view
