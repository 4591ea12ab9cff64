// Cameras of any type of track: what one sees, and a first one on a rail.
#pragma once

#include "editor/session/session.hpp"
#include "editor/viewport/camera.hpp"

namespace arcline::editor {

/// What a track with a lens sees at one time.
struct Sight {
    Vec3 eye{0};
    Quat rotation = noRotation;
    double distance = 1;   ///< To what it looks at, or a fair guess.
    double halfHeight = 1; ///< Of its picture there.
    double aspect = 1;
    bool orthographic = false;

    Vec3 centre() const { return eye + rotation * unitZ * distance; }
};
/// At a time when it has no lens, as in a sequence's step without one, it has the default lens.
Sight sightOf(const SolvedScene& scene, const motion::Motion& camera, double time);

/// A lens that suits the document: in 2D an orthographic one, which shows about what the view does.
doc::Lens makeLens(const doc::Document& document, const Camera& view);
/// A path with a lens that swings round the subject and faces it, for as long as that moves. In the XY plane
/// it slides along with it instead. Without a subject it faces the middle of the view.
doc::Track makeRail(const SolvedScene& scene, const motion::Motion* subject, const Camera& view);

} // namespace arcline::editor
