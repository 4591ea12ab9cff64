#include "view/graphs.hpp"

#include "checks/cuts.hpp"
#include "motion/camera/camera.hpp"

#include <algorithm>

namespace arcline::view {

std::array<Quantity, 3> quantitiesOf(const motion::Motion& motion) {
    if (motion.track->traits().rig) return {Quantity::Size, Quantity::Speed, Quantity::Acceleration};
    return {Quantity::Speed, Quantity::Height, Quantity::Acceleration};
}

double measure(const motion::Motion& motion, Quantity quantity, double sceneTime) {
    if (quantity == Quantity::Height) return motion.position(sceneTime).y;
    if (quantity == Quantity::Size)
        return motion::cameraAt(motion, sceneTime).value_or(motion::CameraFrame{}).size;
    const auto velocityAt = [&](double time) {
        return motion.trajectory->state(motion.clock().at(time)).velocity;
    };
    const Vec3 now = velocityAt(sceneTime);
    if (quantity == Quantity::Speed) return glm::length(now);
    // A jump lies on one side only, so the smaller of the two differences is the true slope.
    // A simulated track is straight between its steps, so there the difference must span one.
    const double step = motion.track->traits().stepped ? 1.0 / 60 : 1e-4;
    return std::min(glm::distance(velocityAt(sceneTime + step), now),
                    glm::distance(velocityAt(sceneTime - step), now)) /
           step;
}

std::vector<Jump> jumpsOf(const motion::SolvedScene& scene, const motion::Motion& motion, double from,
                          double to) {
    // Every step of a simulation is a small jump, so there only a large one counts.
    const bool stepped = checks::isStepped(scene, motion);
    const double fastest = Graph::of(motion, Quantity::Speed, from, to, 1).highest;
    const double least = fastest * (stepped ? 0.25 : 0.01);
    std::vector<Jump> jumps;
    for (const checks::Cut& cut : checks::cutsBetween(scene, motion, 0, from, to)) {
        // A carried track's velocity looks a microsecond ahead.
        const double margin = std::max(2e-6, 1e-12 * std::abs(cut.time));
        const Pose before = motion.pose(cut.time - margin);
        const Pose after = motion.pose(cut.time + (stepped ? 1.0 / 60 - margin : margin));
        const double change = glm::distance(before.velocity, after.velocity);
        if (before.visible && after.visible && change > least)
            jumps.push_back({cut.time, change, cut.intended});
    }
    return jumps;
}

Graph Graph::of(const motion::Motion& motion, Quantity quantity, double from, double to, int steps) {
    Graph graph;
    for (int i = 0; i <= steps; ++i)
        graph.values.push_back(
            measure(motion, quantity, std::lerp(from, to, static_cast<double>(i) / steps)));
    constexpr int probes = 400;
    for (int i = 0; i <= probes; ++i) {
        const double value =
            measure(motion, quantity, motion.clock().start + motion.clock().duration * i / probes);
        graph.lowest = std::min(graph.lowest, value);
        graph.peak = std::max(graph.peak, value);
    }
    // A long pass has peaks that fall between the probes, and show when zoomed in on.
    const auto [lowest, highest] = std::ranges::minmax(graph.values);
    graph.lowest = std::min(graph.lowest, lowest);
    graph.peak = std::max(graph.peak, highest);
    graph.highest = std::max({0.0, graph.peak, graph.lowest + 1e-3});
    return graph;
}

} // namespace arcline::view
