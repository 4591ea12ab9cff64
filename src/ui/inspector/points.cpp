#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/numbers.hpp"
#include "motion/path/path.hpp"
#include "ui/inspector/sections.hpp"

#include <map>

namespace arcline::ui {
namespace {

using editor::Handle;
using PointFields = doc::Fields<doc::Point>;

// A tangent or a control that is selected alone shows its point.
std::vector<Handle> selectedPoints(const editor::Session& session) {
    std::vector<Handle> chosen = session.selection().handles();
    std::erase_if(chosen, [](const Handle& handle) { return handle.kind != Handle::Kind::Point; });
    if (chosen.size() > 1) return chosen;
    const Handle handle = session.selection().handle;
    const motion::Motion* motion = session.scene().find(handle.owner);
    const doc::Path* path = motion ? motion->track->as<doc::Path>() : nullptr;
    if (path && handle.isOnPoint() && handle.index < path->points.size()) return {handle};
    return {};
}

// Through the path's own edits, so that handles stay as their modes demand.
void editPoints(doc::Document& document, const std::vector<Handle>& points,
                const Bound<doc::Point>::Edit& edit) {
    std::map<doc::Id, doc::Track*> tracks;
    for (const Handle& handle : points) {
        doc::Track*& track = tracks[handle.owner];
        if (!track) track = &document.edit(handle.owner);
        doc::Path* path = track->as<doc::Path>();
        doc::Point& point = path->points[handle.index];
        const doc::Point before = point;
        edit(point);
        if (point.position != before.position) path->setTie(handle.index, {});
        if (point.wait != before.wait)
            editor::setWait(*track, handle.index, std::exchange(point.wait, before.wait));
        else if (point.in != before.in)
            editor::setTangent(*path, handle.index, false, point.in);
        else if (point.out != before.out)
            editor::setTangent(*path, handle.index, true, point.out);
        else if (point.handles != before.handles && point.handles != doc::HandleMode::Auto)
            editor::setHandleMode(*path, handle.index, point.handles);
    }
    for (const auto& [id, track] : tracks)
        editor::refreshAutoHandles(*track->as<doc::Path>());
}

void controlRow(const Bound<doc::Point>& point, const doc::Path& path, std::size_t index) {
    if (path.curve != doc::Curve::Quadratic || index >= path.segmentCount()) return;
    const FormulaSite formulas = point.site({PointFields::control.info.key});
    if (Vec3 control = path.controlOf(index); valueRow(control, PointFields::control.info))
        point.change("Move control point", [&](doc::Point& edited) { edited.control = control; });
}

void arrivalRow(const Bound<doc::Point>& point, const motion::Motion& motion, std::size_t index) {
    if (const motion::Course* course = motion.course(); course && index > 0)
        point.row(PointFields::arrive,
                  std::string(Words(Message("not pinned: {0}",
                                            editor::withUnit(course->arrivalAt(index), doc::Unit::Seconds)))
                                  .shown)
                      .c_str());
}

} // namespace

void pointsSection(const Inspected& inspected) {
    editor::Editor& editor = inspected.editor;
    Form& form = inspected.track.form;
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::vector<Handle>& handles = remembered("selected points", selectionKey(editor.session),
                                                    [&] { return selectedPoints(editor.session); });
    if (handles.empty()) return;
    const bool alone = handles.size() == 1;
    const std::size_t index = handles.back().index;
    if (alone ? !section("Point", true, Message("number {0}", index))
              : !section("Points", true, Message("{0} selected", handles.size())))
        return;
    const auto trackOf = [&](const Handle& handle) { return scene->find(handle.owner)->track.get(); };
    const auto pointOf = [&](const Handle& handle) -> const doc::Point& {
        return trackOf(handle)->as<doc::Path>()->points[handle.index];
    };
    const auto allTracks = [&](std::string_view name, auto holds) {
        return remembered(name, selectionKey(editor.session),
                          [&] { return std::ranges::all_of(handles, holds, trackOf); });
    };
    std::function<void(const Bound<doc::Point>::Look&)> look;
    if (!alone)
        look = [&](const auto& visit) {
            for (const Handle& handle : handles)
                visit(pointOf(handle));
        };
    const Bound<doc::Point> points(
        form, pointOf(handles.back()), look,
        [&](doc::Document& document, const auto& edit) { editPoints(document, handles, edit); });
    const motion::Motion& motion = *scene->find(handles.back().owner);
    const doc::Path& path = *motion.track->as<doc::Path>();

    ImGui::PushID("points");
    if (alone && inspected.alone())
        placeRows(inspected, Handle{Handle::Kind::Point, inspected.id(), index}, PointFields::position.info,
                  points.value.position);
    else
        points.row(PointFields::position);
    if (alone) controlRow(points, path, index);
    if (allTracks("cubic", [](const doc::Track* track) {
            return track->as<doc::Path>()->curve == doc::Curve::Cubic;
        })) {
        points.row(PointFields::in);
        points.row(PointFields::out);
        points.row(PointFields::handles);
    }
    if (alone) arrivalRow(points, motion, index);
    points.row(PointFields::wait);
    points.row(PointFields::speed, path.drive ? "no cap" : "not set");
    if (!alone || index < path.segmentCount()) points.row(PointFields::ease, "Same as the path");
    if (!isIdleIn2D(points.all("level", [](const doc::Point& point) { return point.roll == 0; })))
        points.row(PointFields::roll);
    points.row(PointFields::scale);
    if (allTracks("copied", [](const doc::Track* track) { return track->copies.has_value(); }))
        points.row(PointFields::spread);
    Row::of({"buttons", "", ""});
    if (alone) {
        actionButton(editor, "edit.insertPoint");
        ImGui::SameLine();
    }
    actionButton(editor, "edit.delete");
    ImGui::PopID();
}

} // namespace arcline::ui
