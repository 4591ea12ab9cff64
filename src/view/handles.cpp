#include "base/text.hpp"
#include "editor/edits/ties.hpp"
#include "motion/path/path.hpp"
#include "view/drive_limits.hpp"
#include "view/layers.hpp"

namespace arcline::view {
namespace {

using editor::PlacedHandle;
using Kind = editor::Handle::Kind;

// Beyond this many, points are drawn small and without their drop lines.
constexpr std::size_t manyHandles = 2'000;

constexpr std::size_t manyPlaces = 60; // The same for a track that is not selected.
constexpr std::size_t mostNames = 40;  // In view at once.

// Full-size handles this near to each other would hide the curve.
bool isPacked(const editor::Editor& editor, const editor::Camera::Lens& lens, const PlacedHandle& placed) {
    constexpr double leastPixels = 12;
    const motion::Motion* motion = editor.session.scene().find(placed.handle.owner);
    const std::size_t index = placed.handle.index;
    const auto packedAmong = [&](const auto& points) {
        return points.size() > 20 && index > 0 && index + 1 < points.size() &&
               glm::distance(points[index - 1].position, points[index + 1].position) <
                   2 * leastPixels * lens.unitsPerPixel(placed.position);
    };
    if (placed.handle.kind == Kind::Fix) return packedAmong(motion->track->as<doc::Feed>()->fixes);
    return placed.handle.isOnPoint() && motion->course() && packedAmong(motion->course()->path().points);
}

void drawStem(Pen& pen, const editor::SolvedScene& scene, const PlacedHandle& placed, Rgba color) {
    const Kind kind = placed.handle.kind;
    const bool arrow = kind == Kind::Upward || kind == Kind::Throw || kind == Kind::Facing;
    if (placed.stem)
        pen.line(*placed.stem, placed.position, color.faded(arrow ? 1 : 0.6), arrow ? 2.25 : 1.25,
                 kind == Kind::Control || kind == Kind::Angle || placed.attached ? 4 : 0);
    if (kind != Kind::Control) return;
    const doc::Path& path = *scene.find(placed.handle.owner)->track->as<doc::Path>();
    pen.line(path.points[path.after(placed.handle.index)].position, placed.position, color.faded(0.6), 1.25,
             4);
}

void drawDrop(Pen& pen, const PlacedHandle& placed, Rgba color) {
    const Kind kind = placed.handle.kind;
    const Vec3& at = placed.position;
    const bool stands = kind == Kind::Point || kind == Kind::Control || kind == Kind::From ||
                        kind == Kind::To || kind == Kind::Apex || kind == Kind::Center || kind == Kind::Place;
    if (!stands || at.y == 0 || (placed.attached && placed.stem)) return;
    pen.line(onGround(at), at, color, 1, 3);
    pen.dot(onGround(at), 3.5, color.faded(0), color);
}

void addLabel(Labels& labels, const editor::Editor& editor, const PlacedHandle& placed, Rgba color) {
    const motion::Motion* motion = editor.session.scene().find(placed.handle.owner);
    const std::size_t index = placed.handle.index;
    if (placed.handle.kind == Kind::Marker)
        labels.push_back(
            {placed.position, Message::verbatim(motion->track->markers[index].name), color, {0, -17}});
    if (placed.attached && placed.stem && motion) { // It hangs beside its anchor, which needs saying.
        const editor::SolvedScene& scene = editor.session.scene();
        const std::vector<editor::HandleTie> ties = editor::tiesOf(scene, *motion);
        if (const auto tie = std::ranges::find(ties, placed.handle, &editor::HandleTie::handle);
            tie != ties.end())
            labels.push_back({placed.position,
                              Message("tied to {0}", inQuotes(scene.find(tie->other)->track->name)),
                              ink::grey,
                              {-44, 23}});
    }
    if (!editor.overlays.arrivalTimes || !motion || !motion->status.solved()) return;
    const auto note = [&](double time, double wait) {
        labels.push_back(
            {placed.position,
             wait > 0 ? Message("{0} s, waits {1} s", roundedNumber(time, 2), roundedNumber(wait, 2))
                      : Message::verbatim(concat(roundedNumber(time, 2), " s")),
             ink::grey, editor.session.selection().handle == placed.handle ? Vec2(-40, 34) : Vec2(11, -13)});
    };
    if (placed.handle.kind == Kind::Point)
        note(motion->clock().start + motion->course()->arrivalAt(index),
             motion->course()->path().points[index].wait);
    if (placed.handle.kind == Kind::To && !motion->track->as<doc::Launch>()->rebounds())
        note(motion->markerTime("bounce1").value_or(motion->clock().end()), 0);
}

// A halo on each point that comes along, as strong as it follows, and the reach around the selected ones.
void drawFalloff(Pen& pen, const editor::Editor& editor) {
    const editor::TransformSet& transformSet = editor.viewport.transformSet();
    const editor::Camera::Axes axes = editor.viewport.camera.axes();
    const double radius = editor.viewport.toolSettings.softRadius;
    for (const editor::TransformSet::Part& part : transformSet.parts) {
        if (part.handle.kind != Kind::Point) continue;
        const Vec3& now = editor.session.scene()
                              .find(part.handle.owner)
                              ->track->as<doc::Path>()
                              ->points[part.handle.index]
                              .position;
        const Rgba heat = ink::ofSpeed(part.weight);
        pen.dot(now, 9 + 7 * part.weight, heat.faded(0.5), heat);
        if (part.weight == 1 && transformSet.selected <= 8)
            pen.circle(part.position, axes.right * radius, axes.up * radius, ink::white.faded(0.4), 1.25);
    }
}

} // namespace

void drawHandle(Pen& pen, const PlacedHandle& placed, Rgba color, double radius, bool lit) {
    const Rgba fill = lit ? ink::white : color;
    const Rgba rim = lit ? color : ink::background;
    const Vec3& at = placed.position;
    switch (placed.handle.kind) {
    case Kind::Facing:
    case Kind::Upward:
    case Kind::Throw: pen.arrowhead(at, placed.stem.value_or(at), radius + 2.5, fill, rim); break;
    case Kind::Control:
    case Kind::In:
    case Kind::Out:
    case Kind::Face:
    case Kind::Copy: pen.dot(at, radius - 1, fill, rim, DotShape::Square); break;
    case Kind::Marker: pen.dot(at, radius, fill, rim, DotShape::Diamond); break;
    case Kind::Apex:
    case Kind::Amplitude:
    case Kind::Angle: pen.dot(at, radius - 1.5, lit ? ink::white : ink::background, color); break;
    case Kind::To:
    case Kind::Goal:
    case Kind::LookAt:
        pen.dot(at, radius + 2, ink::background.faded(0.6), fill);
        pen.dot(at, radius - 3, fill, fill);
        break;
    default: pen.dot(at, radius, fill, rim); break;
    }
    if (placed.attached) pen.dot(at, radius + 5, ink::white.faded(0), ink::white.faded(0.7));
}

void drawPlaces(Pen& pen, const std::vector<PlacedHandle>& places, Rgba color, const TrackStyle& style) {
    const bool many = style.crowded || places.size() > manyPlaces;
    const Rgba fill = color.towards(ink::background, 0.25);
    for (const PlacedHandle& placed : places) {
        if (many) {
            pen.dot(placed.position, 1.5, fill, fill);
            continue;
        }
        if (style.drops) drawDrop(pen, placed, color.faded(0.25));
        drawHandle(pen, placed, fill, 5.5, false);
    }
}

void drawHandles(Pen& pen, Labels& labels, const editor::Editor& editor) {
    const editor::SolvedScene& scene = editor.session.scene();
    const std::vector<PlacedHandle>& handles = editor.viewport.chosenHandles();
    std::vector<editor::Handle> chosen = editor.session.selection().handles();
    std::ranges::sort(chosen);
    const bool many = handles.size() > manyHandles;
    const bool drops = editor.overlays.dropLines && !editor.viewport.camera.flat() && !many;
    if (editor.viewport.toolSettings.soft && !editor.viewport.takesClicks()) drawFalloff(pen, editor);
    if (const motion::Motion* selected = editor.session.selectedMotion();
        selected && selected->flightPath() && !selected->track->hidden)
        drawLaunchNotes(pen, labels, scene, *selected);
    const std::size_t labelEvery = 1 + handles.size() / 400;
    const editor::Camera::Lens lens(editor.viewport.camera);
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const PlacedHandle& placed = handles[i];
        const Rgba color = colorOf(scene, placed.handle.owner);
        const bool lit = std::ranges::binary_search(chosen, placed.handle);
        if (placed.handle != editor.session.selection().handle && isPacked(editor, lens, placed)) {
            const Rgba fill = lit ? ink::white : color;
            if (placed.handle.kind == Kind::Point || placed.handle.kind == Kind::Fix)
                pen.dot(placed.position, 2.5, fill, fill);
            continue;
        }
        drawStem(pen, scene, placed, color);
        if (drops) drawDrop(pen, placed, color.faded(0.5));
        drawHandle(pen, placed, color, many ? 4 : 7, lit);
        if (i % labelEvery == 0 || placed.handle.kind == Kind::Marker)
            addLabel(labels, editor, placed, color);
    }
    if (const motion::Motion* motion = editor.session.selectedMotion()) drawDriveLimits(pen, labels, *motion);
    Labels failed;
    std::size_t names = 0;
    for (const auto& entry : editor.viewport.traces().all()) {
        if (names >= mostNames && entry->motion.get() != editor.session.selectedMotion()) continue;
        const motion::Motion& motion = *entry->motion;
        const Vec3& start = entry->trace.vertices.front().position;
        const Vec2 pixel = lens.project(start).value_or(Vec2(-1));
        if (motion.track->hidden || pixel != glm::clamp(pixel, Vec2(0), editor.viewport.camera.size))
            continue;
        ++names;
        if (motion.status.solved())
            labels.push_back({start,
                              Message::verbatim(motion.track->name),
                              colorOf(scene, motion.track->id).faded(0.85),
                              {10, 15}});
        else
            failed.push_back(
                {start, Message("{0}: no solution", motion.track->name), ink::problem, {10, 15}});
    }
    labels.insert(labels.begin(), failed.begin(), failed.end());
}

} // namespace arcline::view
