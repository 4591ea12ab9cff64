#pragma once

#include "render/draw_list.hpp"

namespace arcline::render {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Three vertices a triangle, in no particular winding.
std::vector<Vertex> trianglesOf(Mesh mesh);

} // namespace arcline::render
