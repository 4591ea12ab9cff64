#include "editor/edits/track_edits.hpp"
#include "view/anchors.hpp"
#include "view/drive_limits.hpp"
#include "view/layers.hpp"

namespace arcline::view {
namespace {

using editor::Trace;

constexpr std::size_t mostTracedCopies = 48;
constexpr std::size_t mostCopyLines = 10'000;
constexpr double faint = 0.3; // For parts.
constexpr int mostDots = 5'000;
constexpr std::size_t mostFaults = 100;

double speedBefore(const Trace& trace, std::size_t vertex) {
    const Trace::Vertex& from = trace.vertices[vertex - 1];
    const Trace::Vertex& to = trace.vertices[vertex];
    return to.time > from.time && !to.jumped
               ? glm::distance(from.position, to.position) / (to.time - from.time)
               : 0;
}

void drawObstacle(Pen& pen, const curves::Solid& solid, Rgba color) {
    const Vec3& half = solid.halfSize;
    const auto edge = [&](int axis) {
        return solid.rotation * (editor::unitAlong(axis % 3) * half[axis % 3]);
    };
    const Rgba line = color.faded(0.7);
    if (solid.shape == curves::Solid::Shape::Sphere) {
        pen.body(render::Mesh::Sphere, solid.center, half, solid.rotation, color.faded(0.13));
        for (int axis = 0; axis < 3; ++axis)
            pen.circle(solid.center, edge(axis), edge(axis + 1), line.faded(0.6));
    } else if (solid.shape == curves::Solid::Shape::Cylinder) {
        pen.body(render::Mesh::Cylinder, solid.center, half, solid.rotation, color.faded(0.13));
        for (const double end : {-1.0, 1.0})
            pen.circle(solid.center + edge(1) * end, edge(0), edge(2), line);
        for (const Vec3& side : {edge(0), -edge(0), edge(2), -edge(2)})
            pen.line(solid.center + side - edge(1), solid.center + side + edge(1), line.faded(0.4));
    } else {
        pen.body(render::Mesh::Box, solid.center, half, solid.rotation, color.faded(0.13));
        for (int axis = 0; axis < 3; ++axis) {
            for (const Vec3& corner : {edge(axis + 1) + edge(axis + 2), edge(axis + 1) - edge(axis + 2)}) {
                for (const Vec3& middle : {solid.center + corner, solid.center - corner})
                    pen.line(middle - edge(axis), middle + edge(axis), line);
            }
        }
    }
}

class TrackPainter {
public:
    TrackPainter(Pen& pen, const editor::SolvedScene& scene, const TrackStyle& style)
        : pen_(pen), scene_(scene), style_(style) {}

    void paint(const editor::Traces::Entry& entry, bool selected) {
        const motion::Motion& motion = *entry.motion;
        const Rgba color =
            colorOf(scene_, motion.track->id).towards(ink::background, style_.dims && !selected ? 0.35 : 0);
        const Trace& trace = entry.trace;
        if (entry.placement != motion::Placement{} || (motion.track->part && !selected)) {
            drawTrace(pen_, trace, color.faded(selected ? 1 : faint), selected ? 2.5 : 1.25);
            return;
        }
        const bool plain = style_.crowded && (!selected || style_.allPlain);
        if (!plain) drawTies(pen_, scene_, motion, selected);
        if (motion.track->traits().still) return drawAnchor(pen_, scene_, motion, color);
        if (motion.track->traits().rig) {
            drawTrace(pen_, trace, color.faded(0.6), 1.25);
            return;
        }
        if (style_.drops && !plain) paintShadow(trace, color.faded(selected ? 0.3 : 0.2));
        if (motion.track->as<doc::Launch>()) drawLaunchGuides(pen_, scene_, motion, color, selected);
        if (!motion.status.solved()) return;
        if (const auto* emitter = motion.track->as<doc::Emitter>())
            return paintBurst(entry, selected && !plain ? emitter->count : 1,
                              color.faded(selected ? 0.5 : 0.3));
        const std::size_t copyLines = plain ? 0 : mostCopyLines / (style_.crowded ? 10 : 1);
        const std::size_t traced = 1 + std::min(mostTracedCopies, copyLines / trace.vertices.size());
        for (std::size_t copy = 1; copy < std::min(motion.timing().copies, traced); ++copy)
            drawTrace(pen_, Trace::of(motion, copy, style_.crowded), color.faded(selected ? 0.4 : 0.22), 1);
        if (selected && !plain) drawTrace(pen_, entry.base, color.towards(ink::white, 0.6).faded(0.75), 1.25);
        const double width = plain ? 1.25 : selected ? 2.5 : 1.75;
        const bool isFeed = motion.track->as<doc::Feed>() && !style_.overlays.speedColours;
        const double ownScale = selected && !plain ? tintedUpTo(motion) : 0;
        const bool tinted = style_.overlays.speedColours || ownScale > 0;
        if (isFeed)
            drawFeed(pen_, motion, trace, color, width, selected);
        else if (tinted)
            paintBySpeed(trace, width + 1, style_.overlays.speedColours ? style_.fastest : ownScale);
        else
            drawTrace(pen_, trace, color, width);
        if (style_.overlays.dots && !isFeed && !plain) paintDots(motion, color, selected, tinted);
        for (const Marker& marker : motion.timing().markers) {
            if (!selected && !motion.track->markers.empty())
                pen_.dot(motion.position(motion.clock().start + marker.time), 5, color, ink::background,
                         DotShape::Diamond);
        }
    }

private:
    // The ways of all its shots would hide the shots themselves.
    void paintBurst(const editor::Traces::Entry& entry, int shots, Rgba color) {
        drawTrace(pen_, entry.trace, color, 1.5);
        const std::size_t most = 1 + std::min(mostTracedCopies, mostCopyLines / entry.trace.vertices.size());
        const auto count = static_cast<std::size_t>(shots);
        for (std::size_t shot = 1; shot < count; shot += 1 + count / (most + 1))
            drawTrace(pen_, Trace::of(*entry.motion, shot, style_.crowded), color, 1);
    }

    void paintShadow(const Trace& trace, Rgba color) {
        for (std::size_t i = 1; i < trace.vertices.size(); ++i) {
            const Vec3& from = trace.vertices[i - 1].position;
            const Vec3& to = trace.vertices[i].position;
            if ((from.y != 0 || to.y != 0) && !trace.vertices[i].jumped)
                pen_.line(onGround(from), onGround(to), color, 1.25);
        }
    }

    void paintBySpeed(const Trace& trace, double width, double fastest) {
        for (std::size_t i = 1; i < trace.vertices.size(); ++i)
            pen_.line(trace.vertices[i - 1].position, trace.vertices[i].position,
                      ink::ofSpeed(fastest > 0 ? speedBefore(trace, i) / fastest : 0), width);
    }

    // Over the colours of speed the dots are gaps, and hide no colour.
    void paintDots(const motion::Motion& motion, Rgba color, bool selected, bool overColours) {
        const int count = motion.sampleCount();
        const motion::Clock& clock = motion.clock();
        const Rgba light = overColours ? ink::background : color.towards(ink::white, selected ? 0.55 : 0.2);
        std::vector<editor::TimeRange> faults; // Dots there would hide the red.
        for (const checks::Finding& finding : *style_.findings) {
            if (finding.track == motion.track->id && finding.copy == 0 && finding.time)
                faults.push_back({*finding.time, finding.until});
        }
        for (int i = 0; i <= count; i += 1 + count / mostDots) {
            const double time = clock.start + clock.duration * i / count;
            const bool atFault = std::ranges::any_of(
                faults, [&](const auto& fault) { return time >= fault.from && time <= fault.to; });
            const Rgba fill = atFault ? ink::problem : light;
            pen_.dot(motion.position(time), overColours ? 0.9 : selected ? 2.2 : 1.8, fill, fill);
        }
    }

    Pen& pen_;
    const editor::SolvedScene& scene_;
    const TrackStyle& style_;
};

void drawFault(Pen& pen, const editor::SolvedScene& scene, const checks::Finding& finding) {
    const motion::Motion* motion = scene.find(finding.track);
    if (!motion || motion->track->hidden || !finding.time || finding.isError() ||
        finding.copy >= motion->timing().copies)
        return;
    drawTrace(pen, Trace::of(*motion, finding.copy, *finding.time, finding.until), ink::problem, 3.5);
    // Larger than any handle, since the stretch itself may be a few pixels long and lie under one.
    if (finding.kind != checks::Finding::Kind::Gravity && finding.kind != checks::Finding::Kind::Early)
        pen.dot(motion->position(*finding.time, finding.copy), 12, ink::problem.faded(0.35), ink::problem);
}

} // namespace

Rgba colorOf(const editor::SolvedScene& scene, doc::Id track) {
    const std::optional<std::size_t> index = scene.findIndex(track);
    return index ? ink::of(editor::colorOf(*scene.document.tracks[*index], *index)) : ink::grey;
}

void drawObstacles(Pen& pen, const editor::Editor& editor) {
    const editor::SolvedScene& scene = editor.session.scene();
    const editor::Selection& selection = editor.session.selection();
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        if (scene.document.obstacles[i].hidden) continue;
        const doc::Id id = scene.document.obstacles[i].id;
        drawObstacle(pen, scene.solids[i],
                     ink::grey.towards(ink::white, selection.has(id)                        ? 1
                                                   : editor.viewport.hover().obstacle == id ? 0.5
                                                                                            : 0));
    }
}

TrackStyle TrackStyle::of(const editor::Editor& editor) {
    const editor::Traces& traces = editor.viewport.traces();
    TrackStyle style{.overlays = editor.overlays,
                     .drops = editor.overlays.dropLines && !editor.viewport.camera.flat(),
                     .dims = editor.session.selectedMotion() != nullptr,
                     .crowded = traces.vertexCount() > 60'000 || traces.all().size() > 300,
                     .allPlain = editor.session.selection().items.size() > 20,
                     .findings = editor.findings()};
    for (const auto& entry : traces.all()) {
        for (std::size_t i = 1; editor.overlays.speedColours && !entry->motion->track->hidden &&
                                i < entry->trace.vertices.size();
             ++i)
            style.fastest = std::max(style.fastest, speedBefore(entry->trace, i));
    }
    return style;
}

void drawTrace(Pen& pen, const Trace& trace, Rgba color, double width) {
    for (std::size_t i = 1; i < trace.vertices.size(); ++i) {
        if (!trace.vertices[i].jumped)
            pen.line(trace.vertices[i - 1].position, trace.vertices[i].position, color, width);
    }
}

void drawTrack(Pen& pen, const editor::SolvedScene& scene, const editor::Traces::Entry& entry,
               const TrackStyle& style, bool selected) {
    const doc::Track& track = *entry.motion->track;
    if (track.hidden) return;
    TrackPainter(pen, scene, style).paint(entry, selected);
    if (!selected && !track.locked)
        drawPlaces(pen, entry.places, colorOf(scene, track.id).faded(track.part ? faint : 1), style);
}

void drawFaults(Pen& pen, const editor::SolvedScene& scene, const editor::Findings& findings) {
    for (std::size_t i = 0; i < std::min(findings.size(), mostFaults); ++i)
        drawFault(pen, scene, findings[i]);
}

} // namespace arcline::view
