#include "view/graphs.hpp"

#include <algorithm>

namespace arcline::view {

double measure(const motion::Motion& motion, Quantity quantity, double sceneTime) {
    if (quantity == Quantity::Height) return motion.position(sceneTime).y;
    const auto velocityAt = [&](double time) {
        return motion.trajectory->state(motion.clock().at(time)).velocity;
    };
    const Vec3 now = velocityAt(sceneTime);
    if (quantity == Quantity::Speed) return glm::length(now);
    // A jump lies on one side only, so the smaller of the two differences is the true slope.
    constexpr double step = 1e-4;
    return std::min(glm::distance(velocityAt(sceneTime + step), now),
                    glm::distance(velocityAt(sceneTime - step), now)) /
           step;
}

Graph Graph::of(const motion::Motion& motion, Quantity quantity, double from, double to, int steps) {
    Graph graph;
    for (int i = 0; i <= steps; ++i)
        graph.values.push_back(
            measure(motion, quantity, std::lerp(from, to, static_cast<double>(i) / steps)));
    const auto [lowest, highest] = std::ranges::minmax(graph.values);
    graph.lowest = std::min(lowest, 0.0);
    graph.highest = std::max(highest, graph.lowest + 1e-3);
    return graph;
}

} // namespace arcline::view
