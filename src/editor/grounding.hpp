// Puts things on the ground.
#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

/// The height of the ground for a point; none where there is no ground.
using Ground = std::function<std::optional<double>(const Vec3&)>;

struct Drape {
    double height = 0;
    double tolerance = 0.05;
};
/// Keeps a path's way as seen from above, and adds points until it follows the ground at that height. Where
/// there is no ground it stays as high as it was.
void drape(doc::Track& track, const Ground& ground, const Drape& settings);

// Each of these is one undo step.
void drapeSelection(Editor& editor, const Drape& settings);
/// Each selected handle on its own; a whole item until its lowest part touches. Where there is no scenery,
/// the ground is the grid.
void dropSelection(Editor& editor);

} // namespace arcline::editor
