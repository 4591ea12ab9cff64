// What the Add menu makes, and the formations of copies.
#pragma once

#include "editor/session/session.hpp"
#include "editor/viewport/camera.hpp"

namespace arcline::editor {

enum class Preset { Path, ITween, Quadratic, Cubic, Launch, Parabola, Throw, Agent, Feed, Anchor };

/// A new track in the middle of the view and of a size to suit it. `gravity` is the document's.
doc::Track makeTrack(Preset preset, const Camera& camera, double gravity);
/// A new obstacle there, standing on the ground.
doc::Obstacle makeObstacle(doc::Shape shape, const Camera& camera);
/// A thin box across the way of a new launch, and low enough for that to clear.
doc::Obstacle makeWall(const Camera& camera);
/// An instance beside its source, so that both can be seen.
doc::Track makeInstance(const doc::Track& source, const Camera& camera);

enum class Formation { Line, V, Ring, Grid };

/// An offset for each of `count` copies, laid out across and behind the track's first heading. `size` is a
/// ring's radius, or else the distance between neighbours.
std::vector<Vec3> formationOffsets(Formation formation, int count, double size, const motion::Motion& motion,
                                   std::optional<doc::Plane> plane);

/// Widens a round spread in which the copies cannot keep their gap.
void widenSpreadForGap(doc::Track& track, std::optional<doc::Plane> plane);

} // namespace arcline::editor
