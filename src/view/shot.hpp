// The scene as a player would see it: the objects and the scenery, without the editor's lines.
#pragma once

#include "editor/editor.hpp"
#include "render/draw_list.hpp"

namespace arcline::view {

/// A game's picture is drawn as if it were this many pixels high, so that it looks the same at any size.
inline constexpr double gamePixelsHigh = 540;

/// Refills `picture` with what an eye sees at the playhead. `withWays` adds paths, targets and trails.
void composeShot(render::Picture& picture, const editor::Editor& editor, const editor::Camera& eye,
                 bool withGrid, bool withWays = false);

/// The width over the height of the game's picture: the camera's, or else the screen frame's. None if there
/// is neither, so that any shape will do.
std::optional<double> aspectOfGame(const editor::Editor& editor, const motion::Motion* camera);
/// The eye for a picture of that aspect. Without a camera or a screen frame, it sees all that the working
/// view does.
editor::Camera eyeOfGame(const editor::Editor& editor, const motion::Motion* camera, double aspect);
/// The largest picture of an aspect that fits, in whole pixels.
glm::ivec2 fitted(double aspect, const glm::ivec2& room);

} // namespace arcline::view
