// Rows for values that may refer to another track.
#include "base/text.hpp"
#include "document/formulas/formula.hpp"
#include "editor/edits/emitter_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/ties.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using TrackFields = doc::Fields<doc::Track>;

bool trackList(const Inspected& inspected, doc::Id& chosen, const char* none) {
    const MenuSpacing spacing;
    const doc::Id before = chosen;
    if (none && choiceRow(-1, icon::unlink, none, chosen == doc::Id::None)) chosen = doc::Id::None;
    const auto& tracks = inspected.scene.document.tracks;
    const std::size_t own = inspected.scene.indexOf(inspected.id());
    visibleRows(tracks.size() - 1, listPitch(), [&](std::size_t row) {
        const doc::Track& track = *tracks[row < own ? row : row + 1];
        if (listRow(static_cast<int>(row), iconOf(track), track.name, track.id == before,
                    view::colorOf(inspected.scene, track.id)))
            chosen = track.id;
    });
    if (tracks.size() == 1) text("There is no other track.", tone::quiet);
    return chosen != before;
}

// At the start of a row: chooses what the value is tied to.
bool linkButton(const Inspected& inspected, std::string_view what, doc::Id& chosen, const char* none) {
    const Message name("Link {0}", Message(what));
    const bool clicked =
        iconButton(icon::link, name, "Tie this to another track, so that it follows when that one changes.",
                   false, chosen == doc::Id::None ? tone::quiet.faded(0.7) : tone::accent);
    if (clicked) ImGui::OpenPopup(name.english().c_str());
    if (!ImGui::IsPopupOpen(name.english().c_str())) return false;
    ImGui::SetNextWindowSizeConstraints(px(200, 0), px(300, 400));
    if (!ImGui::BeginPopup(name.english().c_str())) return false;
    const bool changed = trackList(inspected, chosen, none);
    ImGui::EndPopup();
    return changed;
}

bool markerChooser(const motion::Motion& other, std::string& marker, float width) {
    if (!beginChooser("marker", markerName(marker), width)) return false;
    const std::string before = marker;
    {
        const MenuSpacing spacing;
        const std::vector<Marker>& markers = other.timing().markers;
        visibleRows(markers.size() + 2, listPitch(), [&](std::size_t row) {
            const std::string name = row == 0               ? "start"
                                     : row > markers.size() ? "end"
                                                            : markers[row - 1].name;
            if (choiceRow(static_cast<int>(row), nullptr, markerName(name), name == before)) marker = name;
        });
    }
    ImGui::EndPopup();
    return marker != before;
}

FormulaSite timeSite(const Bound<doc::Track>& tracks) {
    static const doc::Extras none;
    const std::optional<doc::Time>& shown = tracks.value.end ? tracks.value.end : tracks.value.start;
    const auto reach = [tracks](doc::Document& document, const FormulaSite::Edit& edit) {
        tracks.reach(document, [&](doc::Track& track) {
            doc::Time time = track.anchor();
            edit(time.extras);
            editor::setAnchor(track, track.end.has_value(), time);
        });
    };
    return {shown ? &shown->extras : &none,
            {doc::offsetKey(tracks.value.anchor().linked())},
            reach,
            tracks.value.anchor().linked() ? delayInfo.key
            : tracks.value.end             ? "end"
                                           : "start"};
}

// For a track that is fired from another. Returns whether a marker of that one times it.
bool firedAtRow(const Inspected& inspected) {
    const doc::Track& track = inspected.track.value;
    const motion::Motion* source = doc::canFireAt(track) ? inspected.scene.find(track.home().track) : nullptr;
    if (!source) return false;
    const doc::FieldInfo& info = doc::firedAtInfo;
    const doc::Time anchor = track.anchor();
    std::string marker =
        anchor.track == source->track->id ? anchor.marker : editor::lapMarkerOf(*source).value_or("start");
    const auto fireAtMarker = [&] {
        inspected.track.change(info.label, [&](doc::Track& edited) {
            editor::setAnchor(edited, false, {});
            doc::setFiredAt(edited, marker);
        });
    };
    if (bool refires = doc::firedAt(track) != nullptr;
        valueRow(refires, {"refires", "Every lap", info.help})) {
        if (refires)
            fireAtMarker();
        else
            inspected.track.change(info.label, [&](doc::Track& edited) {
                doc::setFiredAt(edited, std::nullopt);
                editor::setAnchor(edited, false, anchor);
            });
    }
    if (!doc::firedAt(track)) return false;
    if (markerChooser(*source, marker, Row::of(info).width)) fireAtMarker();
    return true;
}

// Their links stay as they are.
void sharedTimeRow(const Bound<doc::Track>& tracks) {
    const auto alike = [&](const doc::Track& track) {
        return !doc::firedAt(track) && track.anchor().linked() == tracks.value.anchor().linked() &&
               track.end.has_value() == tracks.value.end.has_value();
    };
    if (!tracks.all("timed alike", alike)) {
        readoutRow(
            TrackFields::start.info.label, "timed in different ways",
            "Some are timed by a marker or by their end. Select them apart, or drag them in the timeline.");
        return;
    }
    tracks.derivedRow(
        tracks.value.anchor().linked() ? delayInfo
        : tracks.value.end             ? TrackFields::end.info
                                       : TrackFields::start.info,
        [](const doc::Track& track) { return track.anchor().offset; },
        [](doc::Track& track, double seconds) {
            doc::Time time = track.anchor();
            time.offset = seconds;
            editor::setAnchor(track, track.end.has_value(), time);
        });
}

} // namespace

bool trackChooser(const Inspected& inspected, std::string_view id, doc::Id& chosen, float width,
                  const char* none) {
    const motion::Motion* other = inspected.scene.find(chosen);
    if (!beginChooser(id, other ? verbatim(other->track->name) : Words(none ? none : ""), width))
        return false;
    const bool changed = trackList(inspected, chosen, none);
    ImGui::EndPopup();
    return changed;
}

void anchorRows(const Inspected& inspected) {
    if (inspected.amongOtherTypes) return; // They share one row, above.
    const FormulaSite formulas = timeSite(inspected.track);
    if (!inspected.alone()) return sharedTimeRow(inspected.track);
    if (firedAtRow(inspected)) return;
    const motion::Clock& clock = inspected.motion.clock();
    const bool byEnd = inspected.track.value.end.has_value();
    const doc::FieldInfo& info = byEnd ? TrackFields::end.info : TrackFields::start.info;
    doc::Time time = inspected.track.value.anchor();
    const auto set = [&](bool end, const doc::Time& value) {
        inspected.track.change(info.label, [&](doc::Track& track) { editor::setAnchor(track, end, value); });
    };
    if (doc::Id other = time.track; linkButton(inspected, "time", other, "A fixed time"))
        set(byEnd, other == doc::Id::None ? doc::Time{roundTo(inspected.motion.anchor, 6)}
                                          : doc::Time{0, other, "end"});
    ImGui::SameLine(0, 0);
    constexpr auto ends = std::to_array<doc::Choice>(
        {{"start", "Start", "Give the time at which it begins."},
         {"end", "End", "Give the time at which it finishes; the start follows."}});
    if (std::optional<std::size_t> end = byEnd ? 1 : 0;
        choiceField("anchor", end, ends, labelWidth() - ImGui::GetFrameHeight() - px(10)))
        set(!byEnd, time.linked() ? time : doc::Time{roundTo(byEnd ? clock.start : clock.end(), 6)});
    ImGui::SameLine(0, px(10));
    const float width = ImGui::GetContentRegionAvail().x;
    if (!time.linked()) {
        if (numberField(time.offset, info, width)) set(byEnd, time);
        return;
    }
    const motion::Motion& other = *inspected.scene.find(time.track);
    if (doc::Id chosen = time.track;
        trackChooser(inspected, "time track", chosen, std::floor(width / 2) - px(2)))
        set(byEnd, {time.offset, chosen, "end"});
    ImGui::SameLine(0, px(4));
    if (markerChooser(other, time.marker, ImGui::GetContentRegionAvail().x)) set(byEnd, time);
    if (valueRow(time.offset, delayInfo)) set(byEnd, time);
}

bool placeRows(const Inspected& inspected, doc::Place& place, const doc::FieldInfo& info, const Vec3& now) {
    ImGui::PushID(std::string(info.key).c_str());
    doc::Id other = place.track;
    bool relinked = linkButton(inspected, info.key, other, "A fixed place");
    const Message label = place.linked() ? Message(info.label) : labelWithUnit(info);
    const Row row = Row::labelled(label, info.help, info, nullptr, 2, true);
    bool changed = false;
    if (place.linked()) {
        relinked = trackChooser(inspected, info.key, other, row.width, "A fixed place") || relinked;
        changed =
            valueRow(place.offset, {"offset", "Offset", "In that track's own frame: X right, Y up, Z ahead.",
                                    doc::Unit::Length});
    } else {
        changed = vectorField(place.offset, info, row.width);
    }
    ImGui::PopID();
    if (relinked) place = {other == doc::Id::None ? editor::rounded(now, 4) : Vec3(0), other};
    return changed || relinked;
}

void placeRows(const Inspected& inspected, const Bound<doc::Place>& place, const doc::FieldInfo& info,
               const Vec3& now) {
    const FormulaSite formulas = place.site({doc::offsetKey(place.value.linked())}, info.key);
    if (inspected.alone()) {
        if (doc::Place shown = place.value; placeRows(inspected, shown, info, now))
            place.change(info.label, [&](doc::Place& edited) { edited = shown; });
    } else if (place.all(concat("fixed ", info.key), [](const doc::Place& each) { return !each.linked(); })) {
        place.derivedRow(
            info, [](const doc::Place& each) { return each.offset; },
            [](doc::Place& each, const Vec3& position) { each.offset = position; });
    }
}

void placeRows(const Inspected& inspected, const editor::Handle& handle, const doc::FieldInfo& info,
               const Vec3& now) {
    doc::Place place = *editor::placeOf(inspected.track.value, handle);
    const auto reach = [handle](doc::Document& document, const FormulaSite::Edit& edit) {
        doc::Track& track = document.edit(handle.owner);
        doc::Place tie = *editor::placeOf(track, handle);
        if (!tie.linked())
            return edit(handle.isOnPoint() ? track.as<doc::Path>()->points[handle.index].extras
                                           : track.extras);
        edit(tie.extras);
        editor::setPlace(track, handle, std::move(tie));
    };
    // While it is not tied, its position is a plain key of the point or the track.
    const doc::Track& owner = inspected.track.value;
    const doc::Extras& plain =
        handle.isOnPoint() ? owner.as<doc::Path>()->points[handle.index].extras : owner.extras;
    const FormulaSite formulas(place.linked() ? &place.extras : &plain,
                               {place.linked() ? doc::offsetKey(true) : info.key}, reach);
    if (placeRows(inspected, place, info, now))
        inspected.track.change(info.label,
                               [&](doc::Track& track) { editor::setPlace(track, handle, place); });
}

void facingRows(const Inspected& inspected, const Bound<doc::Facing>& facing) {
    facing.derivedRow(
        doc::facingInfo, [](const doc::Facing& each) { return each.mode; },
        [](doc::Facing& each, doc::Facing::Mode mode) {
            if (mode != each.mode) each = {mode};
        });
    if (facing.all("looking", [](const doc::Facing& each) { return each.mode == doc::Facing::Mode::LookAt; }))
        placeRows(inspected, facing.part([](auto& owner) -> auto& { return owner.target; }),
                  {"target", "Look at", "The place or track that the object faces.", doc::Unit::Length},
                  inspected.scene.locate(facing.value.target, inspected.editor.playback.time));
}

} // namespace arcline::ui
