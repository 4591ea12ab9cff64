#include "view/comparisons.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/reshaping.hpp"
#include "editor/session/pins.hpp"

namespace arcline::view {
namespace {

// The dashes are cut here, since a trace's own lines are often shorter than one dash.
void drawDashed(Pen& pen, const editor::Camera::Lens& lens, const editor::Trace& trace, Rgba color) {
    constexpr double dashPixels = 6;
    constexpr double mostDashes = 64; // For one line, however near it is.
    double phase = 0;
    for (std::size_t i = 1; i < trace.vertices.size(); ++i) {
        const Vec3& from = trace.vertices[i - 1].position;
        const Vec3& to = trace.vertices[i].position;
        const double pixel = std::max(lens.unitsPerPixel(from), lens.unitsPerPixel(to));
        const double dashes = std::min(glm::distance(from, to) / (dashPixels * pixel), 2 * mostDashes);
        const auto at = [&](double along) {
            return glm::mix(from, to, std::clamp((along - phase) / dashes, 0.0, 1.0));
        };
        for (double dash = phase < 1 ? 0 : 2; dashes > 0 && dash < phase + dashes; dash += 2)
            pen.line(at(dash), at(dash + 1), color, 1.5);
        phase = std::fmod(phase + dashes, 2);
    }
}

} // namespace

void drawComparisons(Pen& pen, Labels& labels, const editor::Editor& editor) {
    const editor::Camera::Lens lens(editor.viewport.camera);
    const editor::SolvedScene& scene = editor.session.scene();
    for (const editor::Trace& trace : editor.reshaping->oldTraces())
        drawDashed(pen, lens, trace, ink::white.faded(0.55));
    const auto drawGhost = [&](const editor::Pins::Pin& pin) {
        const Rgba color = colorOf(scene, pin.track()).towards(ink::white, 0.55);
        drawDashed(pen, lens, pin.trace, color.faded(0.6));
        const Pose pose = pin.motion->pose(editor.playback.time);
        if (pose.visible)
            drawDart(pen, lens, pose, 17, color.faded(0.45), scene.document.plane == doc::Plane::XY);
        return std::pair(pose, color);
    };
    for (const editor::Pins::Pin& ghost : editor.pins->ghosts()) {
        if (editor.pins->isShown(ghost)) drawGhost(ghost);
    }
    for (const editor::Pins::Pin& pin : editor.pins->all()) {
        if (!editor.pins->isShown(pin)) continue;
        const auto [pose, color] = drawGhost(pin);
        if (editor.session.selection().has(pin.track()))
            labels.push_back({pose.position,
                              Message("pinned: {0}, {1}",
                                      editor::withUnit(pin.motion->clock().duration, doc::Unit::Seconds),
                                      editor::withUnit(pin.motion->trajectory->length(), doc::Unit::Length, 1,
                                                       editor::lengthsOf(scene.document))),
                              color,
                              {14, 34}});
    }
}

} // namespace arcline::view
