#include "base/text.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {

using editor::Handle;

void selectedMarkerSection(const Inspected& inspected) {
    using F = doc::Fields<doc::Marker>;
    const Handle handle = inspected.editor.session.selection().handle;
    if (handle.kind != Handle::Kind::Marker || handle.index >= inspected.track.value.markers.size()) return;
    const Bound<doc::Marker> marker =
        inspected.track.part([index = handle.index](auto& owner) -> auto& { return owner.markers[index]; });
    const double time = inspected.motion.markerTime(marker.value.name).value_or(0);
    if (!section("Marker", true, editor::withUnit(time, doc::Unit::Seconds))) return;
    ImGui::PushID("marker");
    if (std::string name = marker.value.name; textField("##name", name, Row::of(F::name.info).width))
        marker.form.change("Rename marker", [&](doc::Document& document) {
            editor::renameMarker(document, handle.owner, handle.index, std::string(trimmed(name)));
        });
    mapItem("field/marker name");
    constexpr auto kinds = std::to_array<doc::Choice>(
        {{"", "A place on the path", "It stays at its place when the timing changes."},
         {"", "A time", "It stays at its time when the path changes."}});
    std::optional<std::size_t> kind = marker.value.point ? 0 : 1;
    if (inspected.motion.course() &&
        choiceField("held by", kind, kinds,
                    Row::of({"held", "Held by", "What the marker keeps when the track is edited."}).width)) {
        marker.change("Kind of marker", [&](doc::Marker& edited) {
            edited.point = edited.time = std::nullopt;
            (kind == 0U ? edited.point : edited.time) = 0;
            editor::moveMarker(edited, inspected.motion, time);
        });
    }
    marker.row(marker.value.point ? F::point : F::time, static_cast<const char*>(nullptr));
    marker.row(F::offset);
    marker.row(F::data);
    Row::of({"buttons", "", ""});
    actionButton(inspected.editor, "edit.delete");
    ImGui::PopID();
}

void markersSection(const Inspected& inspected) {
    const std::vector<doc::Marker>& markers = inspected.track.value.markers;
    if (!section("Markers", true, markers.empty() ? "" : concat(markers.size()))) return;
    editor::Session& session = inspected.editor.session;
    const auto& inOrder =
        remembered("markers", std::pair(inspected.motion.track, inspected.motion.trajectory), [&] {
            std::vector<std::pair<double, std::size_t>> times;
            for (const doc::Marker& marker : markers)
                times.emplace_back(inspected.motion.markerTime(marker.name).value_or(0), times.size());
            std::ranges::sort(times);
            return times;
        });
    visibleRows(markers.size(), listPitch(), [&](std::size_t row) {
        const std::size_t i = inOrder[row].second;
        const Handle handle{Handle::Kind::Marker, inspected.id(), i};
        const std::string time = editor::withUnit(inOrder[row].first, doc::Unit::Seconds);
        if (listRow(static_cast<int>(i), nullptr, concat(time, "    ", markers[i].name),
                    session.selection().handle == handle))
            session.select(editor::Selection::of(handle));
    });
    actionButton(inspected.editor, "add.marker");
}

} // namespace arcline::ui
