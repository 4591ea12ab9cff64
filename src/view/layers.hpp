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

/// What moves with the playhead: the objects, their ghosts, and markers that flash.
void drawObjects(Pen& pen, Labels& labels, const editor::Editor& editor);

/// Handles, the gizmo, and the labels that go with them.
void drawHandles(Pen& pen, Labels& labels, const editor::Editor& editor);

Rgba colorOf(const editor::Scene& scene, doc::Id track);

} // namespace arcline::view
