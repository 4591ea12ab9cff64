#include "document/text.hpp"
#include "editor/numbers.hpp"
#include "motion/path.hpp"
#include "view/layers.hpp"

namespace arcline::view {
namespace {

using editor::GizmoPart;
using editor::PlacedHandle;
using Kind = editor::Handle::Kind;

class HandlePainter {
public:
    HandlePainter(Pen& pen, Labels& labels, const editor::Editor& editor)
        : pen_(pen), labels_(labels), editor_(editor), scene_(editor.session.scene()),
          hover_(editor.viewport.hover()) {}

    void paint(const PlacedHandle& placed) {
        const editor::Handle& handle = placed.handle;
        const bool inSelection = editor_.session.selection().has(handle.owner);
        const bool hovered = hover_.handle && hover_.handle->handle == handle;
        const bool active = editor_.session.selection().handle == handle;
        const Rgba color = colorOf(scene_, handle.owner);
        const Rgba fill = hovered || active ? ink::white
                          : inSelection     ? color
                                            : color.towards(ink::background, 0.25);
        const Rgba rim = hovered || active ? color : ink::background;
        const double radius = (inSelection ? 7 : 5.5) + (hovered ? 1.5 : 0);
        const Vec3& at = placed.position;
        if (hovered) pen_.dot(at, radius + 6, color.faded(0.25), color.faded(0.25));
        paintLines(placed, color, inSelection);
        switch (handle.kind) {
        case Kind::Upward:
        case Kind::Throw: pen_.arrowhead(at, placed.stem.value_or(at), radius + 2.5, fill, rim); break;
        case Kind::Control:
        case Kind::In:
        case Kind::Out:
        case Kind::Face:
        case Kind::Copy: pen_.dot(at, radius - 1, fill, rim, DotShape::Square); break;
        case Kind::Marker: pen_.dot(at, radius, fill, rim, DotShape::Diamond); break;
        case Kind::Apex:
        case Kind::Angle:
            pen_.dot(at, radius - 1.5, hovered || active ? ink::white : ink::background, color);
            break;
        case Kind::To:
        case Kind::Goal:
        case Kind::LookAt:
            pen_.dot(at, radius + 2, ink::background.faded(0.6), fill);
            pen_.dot(at, radius - 3, fill, fill);
            break;
        default: pen_.dot(at, radius, fill, rim); break;
        }
        if (placed.attached) pen_.dot(at, radius + 5, ink::white.faded(0), ink::white.faded(0.7));
        if (inSelection) label(placed, color);
    }

    void paint(const GizmoPart& part) {
        const bool hovered = hover_.gizmo && hover_.gizmo->isSame(part);
        if (editor_.viewport.dragging() && !hovered) return;
        const bool ring = part.kind == GizmoPart::Kind::Ring;
        const Rgba color = hovered ? ink::white : ink::axes[static_cast<std::size_t>(ring ? 2 : part.axis)];
        const double width = part.kind == GizmoPart::Kind::Plane ? 1.5 : 2.25;
        for (std::size_t i = 1; i < part.outline.size(); ++i)
            pen_.line(part.outline[i - 1], part.outline[i], color, width);
        if (part.kind == GizmoPart::Kind::Axis)
            pen_.arrowhead(part.outline.back(), part.outline.front(), 7, color, color);
        if (ring) pen_.dot(part.outline.front(), 6.5, ink::axes[1], color);
    }

    void paintNewPoint(const Vec3& at) {
        const motion::Motion* motion = editor_.session.selectedMotion();
        if (editor_.viewport.tool() == editor::Tool::Append && motion && motion->course())
            pen_.line(motion->course()->path().points.back().position, at, ink::white.faded(0.6), 1.25, 4);
        pen_.dot(at, 6.5, ink::white.faded(0.35), ink::white);
    }

    void labelTrack(const motion::Motion& motion) {
        const Vec3 start = motion.position(motion.clock().start);
        if (motion.status.solved())
            labels_.push_back(
                {start, motion.track->name, colorOf(scene_, motion.track->id).faded(0.85), {10, 15}});
        else
            labels_.insert(labels_.begin(),
                           {start, concat(motion.track->name, ": no solution"), ink::problem, {10, 15}});
    }

private:
    void paintLines(const PlacedHandle& placed, Rgba color, bool inSelection) {
        const Kind kind = placed.handle.kind;
        const Vec3& at = placed.position;
        const bool arrow = kind == Kind::Upward || kind == Kind::Throw;
        if (placed.stem)
            pen_.line(*placed.stem, at, color.faded(arrow ? 1 : 0.6), arrow ? 2.25 : 1.25,
                      kind == Kind::Control || kind == Kind::Angle ? 4 : 0);
        if (kind == Kind::Control) {
            const doc::Path& path = *scene_.find(placed.handle.owner)->track->as<doc::Path>();
            pen_.line(path.points[path.after(placed.handle.index)].position, at, color.faded(0.6), 1.25, 4);
        }
        const bool stands = kind == Kind::Point || kind == Kind::Control || kind == Kind::From ||
                            kind == Kind::To || kind == Kind::Apex || kind == Kind::Center;
        if (!stands || !editor_.overlays.dropLines || editor_.viewport.camera.flat() || at.y == 0) return;
        const Rgba faint = color.faded(inSelection ? 0.5 : 0.25);
        pen_.line(onGround(at), at, faint, 1, 3);
        pen_.dot(onGround(at), 3.5, faint.faded(0), faint);
    }

    void label(const PlacedHandle& placed, Rgba color) {
        const motion::Motion* motion = scene_.find(placed.handle.owner);
        const std::size_t index = placed.handle.index;
        if (placed.handle.kind == Kind::Marker)
            labels_.push_back({placed.position, motion->track->markers[index].name, color, {0, -17}});
        if (!editor_.overlays.arrivalTimes || !motion || !motion->status.solved() || labels_.size() > 500)
            return;
        const auto note = [&](double time, double wait) {
            labels_.push_back(
                {placed.position,
                 concat(roundedNumber(time, 2), " s",
                        wait > 0 ? concat(", waits ", roundedNumber(wait, 2), " s") : ""),
                 ink::grey,
                 editor_.session.selection().handle == placed.handle ? Vec2(-40, 34) : Vec2(11, -13)});
        };
        if (placed.handle.kind == Kind::Point)
            note(motion->clock().start + motion->course()->timeAt(static_cast<double>(index)),
                 motion->course()->path().points[index].wait);
        if (placed.handle.kind == Kind::To)
            note(motion->markerTime("bounce1").value_or(motion->clock().end()), 0);
    }

    Pen& pen_;
    Labels& labels_;
    const editor::Editor& editor_;
    const editor::Scene& scene_;
    const editor::Viewport::Hover& hover_;
};

} // namespace

void drawHandles(Pen& pen, Labels& labels, const editor::Editor& editor) {
    HandlePainter painter(pen, labels, editor);
    for (const GizmoPart& part : editor.viewport.gizmo())
        painter.paint(part);
    for (const PlacedHandle& placed : editor.viewport.handles())
        painter.paint(placed);
    if (const auto& at = editor.viewport.hover().newPoint) painter.paintNewPoint(*at);
    for (const auto& motion : editor.session.scene().motions) {
        if (!motion->track->hidden) painter.labelTrack(*motion);
    }
}

} // namespace arcline::view
