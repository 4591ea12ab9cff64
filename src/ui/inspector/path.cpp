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
    double wait = end.wait;
    if (const FormulaSite formulas = closing.site({Closing::wait.info.key});
        valueRow(wait, Closing::wait.info))
        path.change(Closing::wait.info.label,
                    [&](doc::Path& edited) { editor::setWait(edited, edited.points.size(), wait); });
    if (path.value.variesSpeed()) closing.row(Closing::speed, "as at the start");
    closing.row(Closing::roll, "as at the start");
    doc::Size scale = end.scale;
    if (const FormulaSite formulas = closing.site({Closing::scale.info.key});
        valueRow(scale, Closing::scale.info))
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
    pointsSection(inspected);
    if (section("Path", true, path.alone() ? Message::plural("{0} point", "{0} points", points) : ""))
        curveRows(inspected, path);
    if (section("Timing")) {
        anchorRows(inspected);
        pathTimingRows(inspected, path);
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
