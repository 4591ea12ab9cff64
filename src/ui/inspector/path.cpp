#include "motion/path/path.hpp"

#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/point_order.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

using PathFields = doc::Fields<doc::Path>;
using PointFields = doc::Fields<doc::Point>;

void shapeRows(const Bound<doc::Path>& path, std::size_t index) {
    const doc::Point& point = path.value.points[index];
    if (Vec3 position = point.position; valueRow(position, PointFields::position.info))
        path.change("Move point", [&](doc::Path& edited) { editor::movePoint(edited, index, position); });
    if (path.value.curve == doc::Curve::Quadratic && index < path.value.segmentCount()) {
        if (Vec3 control = path.value.controlOf(index); valueRow(control, PointFields::control.info))
            path.change("Move control point",
                        [&](doc::Path& edited) { edited.points[index].control = control; });
    }
    if (path.value.curve != doc::Curve::Cubic) return;
    for (const auto& field : {PointFields::in, PointFields::out}) {
        if (Vec3 offset = point.*field.member; valueRow(offset, field.info))
            path.change(field.info.label, [&](doc::Path& edited) {
                editor::setTangent(edited, index, field.member == PointFields::out.member, offset);
            });
    }
    if (doc::HandleMode mode = point.handles; valueRow(mode, PointFields::handles.info))
        path.change(PointFields::handles.info.label,
                    [&](doc::Path& edited) { editor::setHandleMode(edited, index, mode); });
}

void waitRow(const Bound<doc::Path>& path, std::size_t index, double wait) {
    if (valueRow(wait, PointFields::wait.info))
        path.change(PointFields::wait.info.label,
                    [&](doc::Path& edited) { editor::setWait(edited, index, wait); });
}

// Shown once a path has one, since it has no handle of its own.
void closingSection(const Inspected& inspected, const Bound<doc::Path>& path) {
    using Closing = doc::Fields<doc::ClosingPoint>;
    if (!section("Closing Point", true, "where the lap ends")) return;
    ImGui::PushID("closing");
    const Bound<doc::ClosingPoint> closing = path.part([](auto& owner) -> auto& { return *owner.closing; });
    const doc::Point end = path.value.lapEnd();
    closing.row(Closing::arrive, "not pinned");
    waitRow(path, path.value.points.size(), end.wait);
    closing.row(Closing::roll, "as at the start");
    if (doc::Size scale = end.scale; valueRow(scale, Closing::scale.info))
        closing.change(Closing::scale.info.label, [&](doc::ClosingPoint& edited) { edited.scale = scale; });
    if (inspected.track.value.copies) closing.row(Closing::spread, "as at the start");
    Row::of({"buttons", "", ""});
    if (constexpr const char* label = "End as It Began"; button(label))
        path.change(label, [](doc::Path& edited) {
            editor::setWait(edited, edited.points.size(), 0);
            edited.closing.reset();
        });
    ImGui::PopID();
}

void pointSection(const Inspected& inspected, const Bound<doc::Path>& path, std::size_t index) {
    if (!section("Point", true, concat("number ", index))) return;
    ImGui::PushID("point");
    const Bound<doc::Point> point = path.part([index](auto& owner) -> auto& { return owner.points[index]; });
    shapeRows(path, index);
    if (const motion::Course* course = inspected.motion.course(); course && index > 0)
        point.row(PointFields::arrive,
                  concat("not pinned: ",
                         editor::withUnit(course->timeAt(static_cast<double>(index)), doc::Unit::Seconds))
                      .c_str());
    waitRow(path, index, point.value.wait);
    if (index < path.value.segmentCount()) point.row(PointFields::ease, "Same as the path");
    if (!isIdleIn2D(point.value.roll == 0)) point.row(PointFields::roll);
    point.row(PointFields::scale);
    if (inspected.track.value.copies) point.row(PointFields::spread);
    Row::of({"buttons", "", ""});
    actionButton(inspected.editor, "edit.insertPoint");
    ImGui::SameLine();
    actionButton(inspected.editor, "edit.delete", icon::trash);
    ImGui::PopID();
}

// Duration and speed, of which the locked one is saved and the other follows from the length.
void durationRows(const Inspected& inspected, const Bound<doc::Path>& path) {
    const double duration = inspected.motion.clock().duration;
    const double speed =
        remembered("speed", inspected.motion.trajectory, [&] { return meanSpeed(inspected.motion); });
    for (const auto& field : {PathFields::duration, PathFields::speed}) {
        const bool isSpeed = field.member == PathFields::speed.member;
        const bool locked = isSpeed == path.value.speed.has_value();
        double value = (path.value.*field.member).value_or(roundTo(isSpeed ? speed : duration, 4));
        const bool clicked =
            iconButton(locked ? icon::locked : icon::unlocked, concat("Lock ", field.info.key),
                       "The locked one stays as it is when points move.", false,
                       locked ? tone::accent : tone::quiet.faded(0.7));
        const Row row = Row::of(field.info, &value, 2, true);
        if (!numberField(value, field.info, row.width) && !row.scrubbed && (!clicked || locked)) continue;
        path.change(field.info.label, [&](doc::Path& edited) {
            edited.duration = edited.speed = std::nullopt;
            edited.*field.member = value > 0 ? value : 1;
        });
    }
}

} // namespace

void changeClosed(doc::Track& track, bool closed) {
    if (closed == track.as<doc::Path>()->closed) return;
    if (closed)
        editor::closeUp(track);
    else
        editor::openUp(track);
}

double meanSpeed(const motion::Motion& path) {
    if (!path.course()) return 0;
    double moving = path.clock().duration - path.course()->path().lapEnd().wait;
    for (const doc::Point& point : path.course()->path().points)
        moving -= point.wait;
    return moving > 0 ? path.course()->spline.length() / moving : 0;
}

void inspect(const Inspected& inspected, const doc::Path& /*path*/) {
    const Bound<doc::Path> path = inspected.body<doc::Path>();
    const editor::Handle handle = inspected.editor.session.selection().handle;
    if (!severalPointsSection(inspected.editor, path.form) && handle.isOnPoint() &&
        handle.index < path.value.points.size())
        pointSection(inspected, path, handle.index);
    if (section("Path", true,
                concat(path.value.points.size(), path.value.points.size() == 1 ? " point" : " points"))) {
        if (doc::Curve curve = path.value.curve; valueRow(curve, PathFields::curve.info))
            path.change(PathFields::curve.info.label,
                        [&](doc::Path& edited) { editor::setCurve(edited, curve); });
        if (bool closed = path.value.closed; valueRow(closed, PathFields::closed.info))
            inspected.track.change(closed ? "Close path" : "Open path",
                                   [&](doc::Track& track) { changeClosed(track, closed); });
        dotsRow(inspected);
        readoutRow("Length", measured(inspected.motion.trajectory->length(), doc::Unit::Length),
                   "The distance along the curve.");
        positionReadout(inspected);
    }
    if (section("Timing")) {
        anchorRows(inspected);
        durationRows(inspected, path);
        path.row(PathFields::pace);
        path.row(PathFields::ease);
        path.row(PathFields::loop);
    }
    if (path.value.closing) closingSection(inspected, path);
    if (section("Orientation", false)) {
        if (doc::Facing facing = path.value.facing; facingRows(inspected, facing))
            path.change(PathFields::facing.info.label, [&](doc::Path& edited) { edited.facing = facing; });
        if (!isIdleIn2D(path.value.up == doc::Up::Level)) path.row(PathFields::up);
        if (!isIdleIn2D(path.value.bank == 0)) path.row(PathFields::bank);
        path.row(PathFields::spin);
    }
}

} // namespace arcline::ui
