// The parts of the inspector. Each type of track has a file, and they share the rows declared here.
#pragma once

#include "ui/widgets/form.hpp"

namespace arcline::ui {

/// The track being shown. `scene` is held for the whole frame, whatever is edited meanwhile.
struct Inspected {
    editor::Editor& editor;
    const editor::SolvedScene& scene;
    const motion::Motion& motion;
    Bound<doc::Track> track;

    doc::Id id() const { return track.value.id; }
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

void inspectDocument(editor::Editor& editor, const Bound<doc::Document>& document);
/// For two or more items.
void inspectSeveral(editor::Editor& editor, Form& form);
/// False, with nothing drawn, unless two or more points are selected.
bool severalPointsSection(editor::Editor& editor, Form& form);

/// Shows a track's colour, and gives another once it is picked.
std::optional<doc::Color> colorButton(const editor::SolvedScene& scene, doc::Id track);
/// Says so if a selected track is locked, and offers to unlock it.
void lockNotice(editor::Editor& editor);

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
bool facingRows(const Inspected& inspected, doc::Facing& facing);
/// Any other track, or `none` if that is given.
bool trackChooser(const Inspected& inspected, std::string_view id, doc::Id& chosen, float width,
                  const char* none = nullptr);
/// As the action Closed does it.
void changeClosed(doc::Track& track, bool closed);
/// While it moves, so without its waits.
double meanSpeed(const motion::Motion& path);
void dotsRow(const Inspected& inspected);
void positionReadout(const Inspected& inspected);

void selectedMarkerSection(const Inspected& inspected);
void markersSection(const Inspected& inspected);
void copiesSection(const Inspected& inspected);

/// Typing into a figure locks it, and frees the one that was set longest ago.
void figureRows(Form& form, const editor::Session& session, const std::vector<doc::Id>& launches);
/// One click to apply the nearest value that works, if a failed launch has one.
void fixButton(editor::Session& session, const motion::Motion& motion);

} // namespace arcline::ui
