// One function for each layer of the viewport's picture.
#pragma once

#include "editor/editor.hpp"
#include "editor/edits/lenses.hpp"
#include "view/pen.hpp"

namespace arcline::view {

class Specks;
using Labels = std::vector<Label>;

void drawGround(Pen& pen, const editor::Camera& camera, const editor::ToolSettings& toolSettings = {});
/// A 2D game's screen, from its top right corner.
void drawScreenFrame(Pen& pen, const Vec3& corner);
/// The axes at that frame's top left corner.
void drawCornerOrigin(Pen& pen, const Vec3& corner, const Vec3& down);
/// An imported level's outline, from two opposite corners.
void drawLevelFrame(Pen& pen, const std::array<Vec3, 2>& corners);
/// Tells a level's frame from the screen's.
void labelFrames(Labels& labels, const doc::Document& document);

/// How tracks are drawn, besides their own shape and colour.
struct TrackStyle {
    editor::Overlays overlays;
    bool drops = false;
    bool dims = false;     ///< A track is selected, so the others step back.
    bool crowded = false;  ///< Tracks that are not selected go without dots, shadows and their copies' lines.
    bool allPlain = false; ///< So many are selected that in a crowd they do too.
    double fastest = 0;    ///< What is drawn yellow when colouring by speed.
    std::shared_ptr<const editor::Findings> findings;

    static TrackStyle of(const editor::Editor& editor);
    bool operator==(const TrackStyle&) const = default;
};
void drawTrace(Pen& pen, const editor::Trace& trace, Rgba color, double width);
/// A track's curve and dots, and its points unless it is selected.
void drawTrack(Pen& pen, const editor::SolvedScene& scene, const editor::Traces::Entry& entry,
               const TrackStyle& style, bool selected);
void drawFaults(Pen& pen, const editor::SolvedScene& scene, const editor::Findings& findings);
/// For a selected launch: its reach and its other arc. For a failed one: what it was meant to do.
void drawLaunchGuides(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& launch, Rgba color,
                      bool selected);
/// For a solved launch: its numbered contacts, its closest approach, and how a physics engine flies it.
void drawLaunchNotes(Pen& pen, Labels& labels, const editor::SolvedScene& scene,
                     const motion::Motion& launch);

void drawObstacles(Pen& pen, const editor::Editor& editor);
/// The raw fixes and the trail.
void drawFeed(Pen& pen, const motion::Motion& feed, const editor::Trace& trace, Rgba color, double width,
              bool byGait);

using Corners = std::array<Vec3, 4>;
/// Anticlockwise from the bottom left. `size` is half its height.
Corners rectangleAt(const Vec3& centre, const Quat& rotation, double size, double aspect);
void drawRectangle(Pen& pen, const Corners& corners, Rgba color, double width, double dash = 0);
/// A small camera; and if it is selected, its frustum as far as what it looks at.
void drawLens(Pen& pen, const editor::Camera::Lens& view, const editor::Sight& sight, Rgba color,
              bool selected);
/// Of a rig: the picture's edges, the edge buffer and the goal centre.
void drawFrustum(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& camera, double time,
                 Rgba color, bool selected);
/// The velocity, each behaviour's force, and the feeler.
void drawSteering(Pen& pen, Labels& labels, const editor::Camera::Lens& lens, const motion::Motion& agent,
                  double time);
/// Whether its object is drawn. A part's is only while it is selected, and no sequence stands for it.
bool isActing(const editor::Editor& editor, const motion::Motion& motion);
/// The objects alone. `asInGame` leaves out their drop lines and the spheres of their radii.
void drawBodies(Pen& pen, Specks& specks, const editor::Editor& editor, const editor::Camera& camera,
                bool asInGame = false);

/// An object once more, as it is this much after the playhead.
struct OnionSkin {
    double seconds;
    double opacity;
};
inline constexpr auto onionSkins =
    std::to_array<OnionSkin>({{-0.6, 0.17}, {0.6, 0.17}, {-0.4, 0.3}, {0.4, 0.3}, {-0.2, 0.43}, {0.2, 0.43}});
bool showsOnionSkins(const editor::Editor& editor, const motion::Motion& motion);
/// What moves with the playhead: the objects, their ghosts, and markers that flash.
void drawObjects(Pen& pen, Labels& labels, Specks& specks, const editor::Editor& editor);

void drawHandle(Pen& pen, const editor::PlacedHandle& placed, Rgba color, double radius, bool lit);
void drawPlaces(Pen& pen, const std::vector<editor::PlacedHandle>& places, Rgba color,
                const TrackStyle& style);
/// The selected items' handles, and all labels that do not move with the playhead.
void drawHandles(Pen& pen, Labels& labels, const editor::Editor& editor);
void drawCursor(Pen& pen, const editor::Editor& editor);

/// Sets a picture's view, and gives the origin for its pens.
Vec3 aim(render::Picture& picture, const editor::Camera& camera);

Rgba colorOf(const editor::SolvedScene& scene, doc::Id track);

} // namespace arcline::view
