// The game's screen in a 2D document.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/model.hpp"

#include <glm/vec2.hpp>

#include <optional>

namespace arcline::doc {

inline constexpr Range screenSides{1, 100'000};

/// The screen frame's width and height. It is centred on the origin, at one unit a pixel. None in 3D.
std::optional<glm::dvec2> screenOf(const Document& document);
/// Which way is up the screen.
Vec3 screenUp(const Document& document);
/// Whether fields count positions from the screen frame's top left corner, and downwards.
bool countsFromTopLeft(const Document& document);
/// Whether lengths are shown in pixels: in a 2D document that has a screen frame or says so.
bool isInPixels(const Document& document);

} // namespace arcline::doc
