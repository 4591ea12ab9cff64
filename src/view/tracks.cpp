#include "editor/track_edits.hpp"
#include "view/layers.hpp"

namespace arcline::view {
namespace {

using editor::Trace;

constexpr std::size_t mostTracedCopies = 48;
constexpr int mostDots = 20'000;

double speedBefore(const Trace& trace, std::size_t vertex) {
    const Trace::Vertex& from = trace.vertices[vertex - 1];
    const Trace::Vertex& to = trace.vertices[vertex];
    return to.time > from.time ? glm::distance(from.position, to.position) / (to.time - from.time) : 0;
}

void drawTrace(Pen& pen, const Trace& trace, Rgba color, double width) {
    for (std::size_t i = 1; i < trace.vertices.size(); ++i)
        pen.line(trace.vertices[i - 1].position, trace.vertices[i].position, color, width);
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
    TrackPainter(Pen& pen, const editor::Editor& editor, const editor::Findings& findings)
        : pen_(pen), editor_(editor), findings_(findings), scene_(editor.session.scene()) {
        for (const auto& track : scene_.document.tracks) {
            const Trace& trace = editor.viewport.traces().of(track->id);
            for (std::size_t i = 1;
                 i < trace.vertices.size() && editor.overlays.speedColours && !track->hidden; ++i)
                fastest = std::max(fastest, speedBefore(trace, i));
        }
    }

    void paint(const motion::Motion& motion, bool selected) {
        const doc::Id id = motion.track->id;
        const auto& hover = editor_.viewport.hover().curve;
        const bool hovered = hover && hover->track == id;
        const bool dimmed = !selected && !hovered && editor_.session.selectedMotion();
        const Rgba color = colorOf(scene_, id)
                               .towards(ink::background, dimmed ? 0.35 : 0)
                               .towards(ink::white, hovered && !selected ? 0.35 : 0);
        const Trace& trace = editor_.viewport.traces().of(id);
        if (motion.track->as<doc::Camera>()) {
            drawTrace(pen_, trace, color.faded(0.6), 1.25);
            return;
        }
        if (editor_.overlays.dropLines && !editor_.viewport.camera.flat())
            paintShadow(trace, color.faded(selected ? 0.3 : 0.2));
        if (motion.track->as<doc::Launch>()) drawLaunchAids(pen_, scene_, motion, color, selected);
        if (!motion.status.solved()) return;
        for (std::size_t copy = 1; copy < std::min(motion.timing().copies, mostTracedCopies); ++copy)
            drawTrace(pen_, Trace::of(motion, copy), color.faded(selected ? 0.4 : 0.22), 1);
        const double width = selected || hovered ? 2.5 : 1.75;
        const bool byGait = motion.track->as<doc::Feed>() && !editor_.overlays.speedColours;
        if (byGait)
            drawFeed(pen_, motion, trace, color, width);
        else if (editor_.overlays.speedColours)
            paintBySpeed(trace, width + 1);
        else
            drawTrace(pen_, trace, color, width);
        if (editor_.overlays.dots && !byGait) paintDots(motion, color, selected);
        for (const Marker& marker : motion.timing().markers) {
            if (!selected && !motion.track->markers.empty())
                pen_.dot(motion.position(motion.clock().start + marker.time), 5, color, ink::background,
                         DotShape::Diamond);
        }
    }

    double fastest = 0;

private:
    void paintShadow(const Trace& trace, Rgba color) {
        for (std::size_t i = 1; i < trace.vertices.size(); ++i) {
            const Vec3& from = trace.vertices[i - 1].position;
            const Vec3& to = trace.vertices[i].position;
            if (from.y != 0 || to.y != 0) pen_.line(onGround(from), onGround(to), color, 1.25);
        }
    }

    void paintBySpeed(const Trace& trace, double width) {
        for (std::size_t i = 1; i < trace.vertices.size(); ++i)
            pen_.line(trace.vertices[i - 1].position, trace.vertices[i].position,
                      ink::ofSpeed(fastest > 0 ? speedBefore(trace, i) / fastest : 0), width);
    }

    void paintDots(const motion::Motion& motion, Rgba color, bool selected) {
        const int count = motion.sampleCount();
        const motion::Clock& clock = motion.clock();
        const bool overColours =
            editor_.overlays.speedColours; // There the dots are gaps, and hide no colour.
        const Rgba light = overColours ? ink::background : color.towards(ink::white, selected ? 0.55 : 0.2);
        std::vector<editor::TimeRange> faults; // Dots there would hide the red.
        for (const checks::Finding& finding : findings_) {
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
    const editor::Editor& editor_;
    const editor::Findings& findings_;
    const editor::Scene& scene_;
};

void drawFault(Pen& pen, const editor::Scene& scene, const checks::Finding& finding) {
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

Rgba colorOf(const editor::Scene& scene, doc::Id track) {
    const auto found = scene.indices.find(track);
    return found == scene.indices.end()
               ? ink::grey
               : ink::of(editor::colorOf(*scene.document.tracks[found->second], found->second));
}

void drawObstacles(Pen& pen, const editor::Editor& editor) {
    const editor::Scene& scene = editor.session.scene();
    const editor::Selection& selection = editor.session.selection();
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        const doc::Id id = scene.document.obstacles[i].id;
        drawObstacle(pen, scene.solids[i],
                     ink::grey.towards(ink::white, selection.has(id)                        ? 1
                                                   : editor.viewport.hover().obstacle == id ? 0.5
                                                                                            : 0));
    }
}

double drawTracks(Pen& pen, const editor::Editor& editor, const editor::Findings& findings) {
    const editor::Scene& scene = editor.session.scene();
    const editor::Selection& selection = editor.session.selection();
    drawObstacles(pen, editor);
    TrackPainter painter(pen, editor, findings);
    for (const bool selected : {false, true}) {
        for (const auto& motion : scene.motions) {
            if (!motion->track->hidden && selection.has(motion->track->id) == selected)
                painter.paint(*motion, selected);
        }
    }
    for (const checks::Finding& finding : findings)
        drawFault(pen, scene, finding);
    return painter.fastest;
}

} // namespace arcline::view
