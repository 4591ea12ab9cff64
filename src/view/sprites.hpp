// How a stand-in is turned, and which cell of its sheet shows.
#pragma once

#include "editor/scenery/level.hpp"

namespace arcline::view {

/// With its default applied. None for a mesh that is turned just as its pose is.
std::optional<doc::SpriteFacing> facingOf(const editor::Level::Costume& costume,
                                          std::optional<doc::Plane> plane);

/// Turns and scales a stand-in's own frame into the document's. A picture in 3D faces `view`.
glm::dmat3 frameOfStandIn(const editor::Level::Costume& costume, const doc::Document& document,
                          const motion::Motion& motion, std::size_t copy, double time, const Pose& pose,
                          const editor::Camera::Axes& view);

/// Its corner and size, as shares of the image.
glm::vec4 cellOf(const doc::SpriteSheet& sheet, const motion::Motion& motion, std::size_t copy, double time);

} // namespace arcline::view
