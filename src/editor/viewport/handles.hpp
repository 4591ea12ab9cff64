// Where the handles are, and what moving each does to the document.
#pragma once

#include "editor/session/session.hpp"
#include "editor/viewport/camera.hpp"

namespace arcline::editor {

struct PlacedHandle {
    Handle handle;
    Vec3 position;
    std::optional<Vec3> stem{}; ///< A line joins it to this.
    std::optional<Vec3> axis{}; ///< It moves only along this unit vector.
    bool attached = false;      ///< It rides on another track.

    /// Whether it moves in all three dimensions, and so gets the gizmo.
    bool isFree() const { return !axis && !attached && handle.kind != Handle::Kind::Marker; }
};

/// The handles that a track shows while it is not selected: its points and ends.
std::vector<PlacedHandle> placesOf(const SolvedScene& scene, const motion::Motion& motion);
/// All handles of the selected items, but for hidden and locked tracks.
std::vector<PlacedHandle> placeHandles(const SolvedScene& scene, const Selection& selection,
                                       const Camera& camera);

/// Moves those of a track that is edited in place to where it is shown.
void showInPlace(std::vector<PlacedHandle>& handles, const InPlace& inPlace);

/// "point 2", "upward velocity".
Message describe(const Handle& handle);

/// Moves a handle by `shift` from where it is in `scene`. New numbers are rounded to `decimals`.
/// Markers are moved along their track instead, by `moveMarker`.
void moveHandle(doc::Document& document, const SolvedScene& scene, const PlacedHandle& placed,
                const Vec3& shift, int decimals);

/// `value` moved by `shift`, rounded on the axes that moved and untouched on the others.
Vec3 shifted(const Vec3& value, const Vec3& shift, int decimals);

/// A launch's arrow is as long as the way it would go in this many seconds.
inline constexpr double arrowSeconds = 0.35;

/// Where it would be without its own modifiers, which is what its handles shape.
Vec3 basePosition(const motion::Motion& motion, double sceneTime, std::size_t copy = 0);

/// Where a launch lands or is meant to, solved or not; none for a throw that failed.
std::optional<Vec3> targetOf(const SolvedScene& scene, const motion::Motion& launch);

} // namespace arcline::editor
