// One function for each layer of the viewport's picture.
#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

using Labels = std::vector<Label>;

/// The size of the grid's smallest cells that are clearly drawn.
double gridStep(const editor::Camera& camera);
void drawGround(Pen& pen, const editor::Camera& camera);

/// What changes only with the document, the selection and the findings: curves, dots and obstacles.
/// Gives the speed that is drawn yellow when colouring by speed.
double drawTracks(Pen& pen, const editor::Editor& editor, const editor::Findings& findings);
/// For a selected launch: its reach and its other arc. For a failed one: what it was meant to do.
void drawLaunchAids(Pen& pen, const editor::Scene& scene, const motion::Motion& launch, Rgba color,
                    bool selected);

void drawObstacles(Pen& pen, const editor::Editor& editor);
/// The raw fixes, and the trail by gait.
void drawFeed(Pen& pen, const motion::Motion& feed, const editor::Trace& trace, Rgba color, double width);

/// The picture's edges, the edge buffer and the goal centre.
void drawFrustum(Pen& pen, const editor::Scene& scene, const motion::Motion& camera, double time, Rgba color,
                 bool selected);
/// The velocity, each behaviour's force, and the feeler.
void drawSteering(Pen& pen, Labels& labels, const editor::Camera::Lens& lens, const motion::Motion& agent,
                  double time);
/// The objects alone, as a game would show them.
void drawBodies(Pen& pen, const editor::Editor& editor, const editor::Camera& camera);
/// What moves with the playhead: the objects, their ghosts, and markers that flash.
void drawObjects(Pen& pen, Labels& labels, const editor::Editor& editor);

/// Handles, the gizmo, and the labels that go with them.
void drawHandles(Pen& pen, Labels& labels, const editor::Editor& editor);

/// Sets a picture's view, and gives the origin for its pens.
Vec3 aim(render::Picture& picture, const editor::Camera& camera);

Rgba colorOf(const editor::Scene& scene, doc::Id track);

} // namespace arcline::view
