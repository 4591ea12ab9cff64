#pragma once

#include "curves/vector.hpp"

#include <glm/vec4.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace arcline::scenery {

/// A bounding volume hierarchy over triangles, split along a Morton curve, which costs one sort.
struct Bvh {
    struct Node {
        glm::vec3 low{0}, high{0};
        /// A leaf's first triangle. A branch's second child; its first is the next node.
        std::uint32_t first = 0;
        std::uint32_t count = 0; ///< 0 for a branch.
    };

    Bvh() = default;
    /// Reorders the triangles, of which there is at least one.
    Bvh(std::span<const glm::vec3> positions, std::vector<glm::uvec3>& triangles);

    std::vector<Node> nodes; ///< The root comes first.
};

} // namespace arcline::scenery
