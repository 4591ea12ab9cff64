// The settings of a 2D document: the game's screen, and whether lengths are its pixels.
#pragma once

#include "curves/vector.hpp"
#include "document/model/screen.hpp"
#include "editor/numbers.hpp"

#include <optional>

namespace arcline::editor {

using doc::countsFromTopLeft;
using doc::screenOf;
using doc::screenSides;

void setScreen(doc::Document& document, const std::optional<Vec2>& size);

Lengths lengthsOf(const doc::Document& document);
void setLengths(doc::Document& document, Lengths lengths);

void setCountsFromTopLeft(doc::Document& document, bool on);

/// Gives a document in pixels a gravity to match, unless it has stated one or any track would move.
void suitGravity(doc::Document& document);

/// The axis that a plane leaves out: 2 for XY, 1 for XZ.
constexpr int thirdAxis(doc::Plane plane) {
    return plane == doc::Plane::XY ? 2 : 1;
}

/// The screen frame's top right corner in the scene.
inline std::optional<Vec3> screenCorner(const doc::Document& document) {
    const std::optional<Vec2> size = screenOf(document);
    if (!size) return std::nullopt;
    return (document.plane == doc::Plane::XY ? Vec3(*size, 0) : Vec3(size->x, 0, size->y)) / 2.0;
}

} // namespace arcline::editor
