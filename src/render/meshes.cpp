#include "render/meshes.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace arcline::render {
namespace {

using glm::vec3;
constexpr int slices = 32;

void addFlat(std::vector<Vertex>& out, const vec3& a, const vec3& b, const vec3& c) {
    const vec3 normal = glm::normalize(glm::cross(b - a, c - a));
    out.insert(out.end(), {{a, normal}, {b, normal}, {c, normal}});
}

void addQuad(std::vector<Vertex>& out, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    out.insert(out.end(), {a, b, c, a, c, d});
}

vec3 round(int slice) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(slice) / slices;
    return {std::cos(angle), 0, std::sin(angle)};
}

// A paper plane with a tall back, so that facing, up and roll can all be read from any side.
void addDart(std::vector<Vertex>& out) {
    const vec3 nose(0, 0, 1);
    const vec3 back(0, 0.42F, -0.62F);
    const vec3 keel(0, -0.12F, -0.35F);
    for (const float side : {-1.0F, 1.0F}) {
        const vec3 wing(0.68F * side, -0.04F, -0.75F);
        addFlat(out, nose, wing, back);
        addFlat(out, nose, wing, keel);
        addFlat(out, back, wing, keel);
    }
}

void addSphere(std::vector<Vertex>& out) {
    const auto at = [](int slice, int ring) {
        const vec3 tilt = round(ring);
        const vec3 point = round(slice) * tilt.z + vec3(0, tilt.x, 0);
        return Vertex{point, point};
    };
    for (int slice = 0; slice < slices; ++slice) {
        for (int ring = 0; ring < slices / 2; ++ring)
            addQuad(out, at(slice, ring), at(slice + 1, ring), at(slice + 1, ring + 1), at(slice, ring + 1));
    }
}

void addCylinder(std::vector<Vertex>& out) {
    const vec3 up(0, 1, 0);
    for (int slice = 0; slice < slices; ++slice) {
        const vec3 a = round(slice);
        const vec3 b = round(slice + 1);
        addQuad(out, {a - up, a}, {b - up, b}, {b + up, b}, {a + up, a});
        addFlat(out, up, a + up, b + up);
        addFlat(out, -up, a - up, b - up);
    }
}

void addBox(std::vector<Vertex>& out) {
    const glm::mat4 axes(1);
    for (int axis = 0; axis < 3; ++axis) {
        const vec3 u(axes[(axis + 1) % 3]);
        const vec3 v(axes[(axis + 2) % 3]);
        for (const vec3& n : {vec3(axes[axis]), -vec3(axes[axis])})
            addQuad(out, {n - u - v, n}, {n + u - v, n}, {n + u + v, n}, {n - u + v, n});
    }
}

} // namespace

std::vector<Vertex> trianglesOf(Mesh mesh) {
    std::vector<Vertex> out;
    switch (mesh) {
    case Mesh::Dart: addDart(out); break;
    case Mesh::Sphere: addSphere(out); break;
    case Mesh::Cylinder: addCylinder(out); break;
    case Mesh::Box: addBox(out); break;
    }
    return out;
}

} // namespace arcline::render
