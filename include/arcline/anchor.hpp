#pragma once

#include <glm/vec3.hpp>

#include <string>

namespace arcline {

/// A named, still place to which the ends of tracks are tied. `Player::moveAnchor` says where it is in a
/// game.
struct Anchor {
    std::string name;
    glm::dvec3 position{0};
    double radius = 0;
};

} // namespace arcline
