#include "scenery/bvh.hpp"

#include <algorithm>
#include <bit>

namespace arcline::scenery {
namespace {

constexpr std::uint32_t leafSize = 4;
constexpr int bitsPerAxis = 21;

struct Keyed {
    std::uint64_t code;
    glm::uvec3 triangle;
};

// Puts two zeros after each of 21 bits.
std::uint64_t spread(std::uint64_t bits) {
    bits = (bits | bits << 32U) & 0x1F00000000FFFFU;
    bits = (bits | bits << 16U) & 0x1F0000FF0000FFU;
    bits = (bits | bits << 8U) & 0x100F00F00F00F00FU;
    bits = (bits | bits << 4U) & 0x10C30C30C30C30C3U;
    return (bits | bits << 2U) & 0x1249249249249249U;
}

std::vector<Keyed> alongCurve(std::span<const glm::vec3> positions, std::span<const glm::uvec3> triangles) {
    Vec3 low(infinity);
    Vec3 high(-infinity);
    for (const glm::vec3& position : positions) {
        low = glm::min(low, Vec3(position));
        high = glm::max(high, Vec3(position));
    }
    // The cells are cubes, so that flat terrain is not split by height.
    const double last = (1U << bitsPerAxis) - 1;
    const double scale = last / std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-30});
    std::vector<Keyed> keyed;
    keyed.reserve(triangles.size());
    for (const glm::uvec3& triangle : triangles) {
        const Vec3 centre =
            (Vec3(positions[triangle.x]) + Vec3(positions[triangle.y]) + Vec3(positions[triangle.z])) / 3.0;
        const glm::uvec3 cell(glm::clamp((centre - low) * scale, 0.0, last));
        keyed.push_back({spread(cell.x) << 2U | spread(cell.z) << 1U | spread(cell.y), triangle});
    }
    std::ranges::sort(keyed, {}, &Keyed::code);
    return keyed;
}

void addNodes(std::vector<Bvh::Node>& nodes, std::span<const glm::vec3> positions,
              std::span<const Keyed> part, std::uint32_t first) {
    const std::size_t index = nodes.size();
    if (part.size() <= leafSize) {
        const glm::vec3& any = positions[part[0].triangle.x];
        Bvh::Node& leaf =
            nodes.emplace_back(Bvh::Node{any, any, first, static_cast<std::uint32_t>(part.size())});
        for (const Keyed& keyed : part) {
            for (int corner = 0; corner < 3; ++corner) {
                leaf.low = glm::min(leaf.low, positions[keyed.triangle[corner]]);
                leaf.high = glm::max(leaf.high, positions[keyed.triangle[corner]]);
            }
        }
        return;
    }
    const std::uint64_t bit = std::bit_floor(part.front().code ^ part.back().code);
    const auto upper =
        std::ranges::partition_point(part, [&](const Keyed& k) { return (k.code & bit) == 0; });
    const auto split = static_cast<std::uint32_t>(bit == 0 ? std::ssize(part) / 2 : upper - part.begin());
    nodes.emplace_back();
    addNodes(nodes, positions, part.first(split), first);
    const auto second = static_cast<std::uint32_t>(nodes.size());
    addNodes(nodes, positions, part.subspan(split), first + split);
    nodes[index] = {glm::min(nodes[index + 1].low, nodes[second].low),
                    glm::max(nodes[index + 1].high, nodes[second].high), second, 0};
}

} // namespace

Bvh::Bvh(std::span<const glm::vec3> positions, std::vector<glm::uvec3>& triangles) {
    const std::vector<Keyed> keyed = alongCurve(positions, triangles);
    std::ranges::transform(keyed, triangles.begin(), &Keyed::triangle);
    nodes.reserve(triangles.size() * 3 / 4);
    addNodes(nodes, positions, keyed, 0);
}

} // namespace arcline::scenery
