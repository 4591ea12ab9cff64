// The parts of the inspector. Each type of track has a file, and they share the rows declared here.
#pragma once

#include "ui/widgets/bound.hpp"

namespace arcline::ui {

/// The selected tracks, or those of one type among them. `scene` is held for the whole frame, whatever is
/// edited meanwhile.
struct Inspected {
    editor::Editor& editor;
    const editor::SolvedScene& scene;
    const motion::Motion& motion; ///< Of the one that was selected last.
    Bound<doc::Track> track;
    const std::vector<doc::Id>& ids;
    bool amongOtherTypes = false;

    doc::Id id() const { return track.value.id; }
    /// Rows edit all the tracks. Links, lists, readouts and whatever else suits only one ask this first.
    bool alone() const { return track.alone() && !amongOtherTypes; }
    template <class Body>
    Bound<Body> body() const {
        return track.part([](auto& owner) -> auto& { return std::get<Body>(owner.body); });
    }
};

void inspect(const Inspected& inspected, const doc::Path& path);
void inspect(const Inspected& inspected, const doc::Launch& launch);
void inspect(const Inspected& inspected, const doc::Instance& instance);
void inspect(const Inspected& inspected, const doc::Camera& camera);
void inspect(const Inspected& inspected, const doc::Agent& agent);
void inspect(const Inspected& inspected, const doc::Feed& feed);
void inspect(const Inspected& inspected, const doc::Anchor& anchor);
void inspect(const Inspected& inspected, const doc::Missile& missile);
void inspect(const Inspected& inspected, const doc::Emitter& emitter);
void inspect(const Inspected& inspected, const doc::Sequence& sequence);

void inspectDocument(editor::Editor& editor, const Bound<doc::Document>& document);
void colorField(const Inspected& inspected);
void trackHeading(const Inspected& inspected);
void obstacleHeading(editor::Editor& editor, const doc::Obstacle& obstacle);
void countHeading(editor::Editor& editor, std::size_t count);
/// Of the selected points, of any number of paths.
void pointsSection(const Inspected& inspected);

/// Whether to leave out a row that has no effect in the XY plane. One that holds a value is always shown.
inline bool isIdleIn2D(bool hasItsDefault) {
    return hasItsDefault && context().plane == doc::Plane::XY;
}

inline constexpr doc::FieldInfo delayInfo{
    "delay", "Delay", "Seconds after that marker, or before it if negative.", doc::Unit::Seconds};
/// `start` or `end`: a time, or another track's marker.
void anchorRows(const Inspected& inspected);
/// A fixed position or another track. `now` is where it is, for when it is cut loose.
bool placeRows(const Inspected& inspected, doc::Place& place, const doc::FieldInfo& info, const Vec3& now);
/// The same for a part of the tracks. Several show it only if it is fixed in all of them.
void placeRows(const Inspected& inspected, const Bound<doc::Place>& place, const doc::FieldInfo& info,
               const Vec3& now);
/// The same for the place that a handle of one track stands for.
void placeRows(const Inspected& inspected, const editor::Handle& handle, const doc::FieldInfo& info,
               const Vec3& now);
void facingRows(const Inspected& inspected, const Bound<doc::Facing>& facing);
/// Any other track, or `none` if that is given.
bool trackChooser(const Inspected& inspected, std::string_view id, doc::Id& chosen, float width,
                  const char* none = nullptr);
void pathTimingRows(const Inspected& inspected, const Bound<doc::Path>& path);
void dotsRow(const Inspected& inspected);
void positionReadout(const Inspected& inspected);

void selectedMarkerSection(const Inspected& inspected);
void markersSection(const Inspected& inspected);
void modifiersSection(const Inspected& inspected);
void selectedKeysSection(const Inspected& inspected);
void channelsSection(const Inspected& inspected);
void lensSection(const Inspected& inspected);
/// Gives the aspect of the screen that is chosen.
std::optional<double> screenShapeRow(double aspect);
void copiesSection(const Inspected& inspected);
/// The tracks that it must not touch.
void hitsRows(const Inspected& inspected);

/// Typing into a figure locks it, and frees the one that was set longest ago.
void figureRows(Form& form, const editor::Session& session, const std::vector<doc::Id>& launches);
void launchHitRows(const Inspected& inspected);
/// The document's physics engine, and the velocity that it needs.
void launchPhysicsRows(const Inspected& inspected);
void physicsEngineRows(const Bound<doc::Document>& document);
/// One click to apply the nearest value that works, if a failed launch has one.
void fixButton(editor::Session& session, const motion::Motion& motion);
/// The same for a missile that misses.
void remedyButton(editor::Session& session, const checks::Finding& miss);

} // namespace arcline::ui
