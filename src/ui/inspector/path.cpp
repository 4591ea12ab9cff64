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

// Shown once a path has one, since it has no handle of its own.
void closingSection(const Inspected& inspected, const Bound<doc::Path>& path) {
    using Closing = doc::Fields<doc::ClosingPoint>;
    if (!section("Closing Point", true, "where the lap ends")) return;
    ImGui::PushID("closing");
    const Bound<doc::ClosingPoint> closing = path.part([](auto& owner) -> auto& { return *owner.closing; });
    const doc::Point end = path.value.lapEnd();
    closing.row(Closing::arrive, "not pinned");
    if (double wait = end.wait; valueRow(wait, Closing::wait.info))
        path.change(Closing::wait.info.label,
                    [&](doc::Path& edited) { editor::setWait(edited, edited.points.size(), wait); });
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

// While it moves, so without its waits.
double meanSpeed(const motion::Motion& path) {
    if (!path.course()) return 0;
    double moving = path.clock().duration - path.course()->path().lapEnd().wait;
    for (const doc::Point& point : path.course()->path().points)
        moving -= point.wait;
    return moving > 0 ? path.course()->spline.length() / moving : 0;
}

// Duration and speed, of which the locked one is saved and the other follows from the length.
void durationRows(const Inspected& inspected, const Bound<doc::Path>& path) {
    const double speed =
        remembered("mean speed", inspected.motion.trajectory, [&] { return meanSpeed(inspected.motion); });
    for (const auto& field : {PathFields::duration, PathFields::speed}) {
        const bool isSpeed = field.member == PathFields::speed.member;
        const bool locked = path.all(concat("locked ", field.info.key), [&](const doc::Path& each) {
            return isSpeed == each.speed.has_value();
        });
        const auto valueOf = [&](const doc::Track& track) {
            if (const std::optional<double>& given = track.as<doc::Path>()->*field.member) return *given;
            const motion::Motion& motion = *path.form.base().find(track.id);
            if (!isSpeed) return roundTo(motion.clock().duration, 4);
            return roundTo(inspected.track.alone() ? speed : meanSpeed(motion), 4);
        };
        const auto lock = [&](doc::Track& track, double value) {
            doc::Path& edited = *track.as<doc::Path>();
            edited.duration = edited.speed = std::nullopt;
            edited.*field.member = value > 0 ? value : 1;
        };
        if (iconButton(locked ? icon::locked : icon::unlocked, Message("Lock {0}", Message(field.info.key)),
                       "The locked one stays as it is when points move.", false,
                       locked ? tone::accent : tone::quiet.faded(0.7)) &&
            !locked)
            inspected.track.change(field.info.label, [&](doc::Track& track) { lock(track, valueOf(track)); });
        inspected.track.field(field.info, valueOf, lock, [&](double& value) {
            const Row row = Row::of(field.info, &value, 2, true);
            return numberField(value, field.info, row.width) || row.scrubbed;
        });
    }
}

void curveRows(const Inspected& inspected, const Bound<doc::Path>& path) {
    path.derivedRow(
        PathFields::curve.info, [](const doc::Path& each) { return each.curve; },
        [](doc::Path& each, doc::Curve curve) {
            if (curve != each.curve) editor::setCurve(each, curve);
        });
    inspected.track.derivedRow(
        PathFields::closed.info, [](const doc::Track& track) { return track.as<doc::Path>()->closed; },
        [](doc::Track& track, bool closed) {
            if (closed == track.as<doc::Path>()->closed) return;
            if (closed)
                editor::closeUp(track);
            else
                editor::openUp(track);
        });
    dotsRow(inspected);
    if (inspected.alone())
        readoutRow("Length", measured(inspected.motion.trajectory->length(), doc::Unit::Length),
                   "The distance along the curve.");
    positionReadout(inspected);
}

} // namespace

void inspect(const Inspected& inspected, const doc::Path& /*path*/) {
    const Bound<doc::Path> path = inspected.body<doc::Path>();
    const std::size_t points = path.value.points.size();
    pointsSection(inspected.editor, path.form);
    if (section("Path", true, path.alone() ? Message::plural("{0} point", "{0} points", points) : ""))
        curveRows(inspected, path);
    if (section("Timing")) {
        anchorRows(inspected);
        durationRows(inspected, path);
        path.row(PathFields::pace);
        path.row(PathFields::ease);
        path.row(PathFields::loop);
    }
    if (inspected.alone() && path.value.closing) closingSection(inspected, path);
    if (section("Orientation", false)) {
        facingRows(inspected, path.part([](auto& owner) -> auto& { return owner.facing; }));
        if (!isIdleIn2D(path.all("level", [](const doc::Path& each) { return each.up == doc::Up::Level; })))
            path.row(PathFields::up);
        if (!isIdleIn2D(path.all("upright", [](const doc::Path& each) { return each.bank == 0; })))
            path.row(PathFields::bank);
        path.row(PathFields::spin);
    }
}

} // namespace arcline::ui
