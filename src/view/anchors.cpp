#include "view/anchors.hpp"

#include "editor/edits/anchor_edits.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/ties.hpp"

namespace arcline::view {

void drawAnchor(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& anchor, Rgba color) {
    const Vec3 at = anchor.position(0);
    const double radius = anchor.track->bodyRadius();
    const Vec3 up = doc::screenUp(scene.document);
    pen.dot(at, 14, color.faded(0.18), color, DotShape::Diamond);
    if (radius > 0) pen.circle(at, unitX * radius, up * radius, color.faded(0.7), 1.25);
    const auto* settings = anchor.track->as<doc::Anchor>();
    if (const std::optional<Vec2> screen = doc::screenOf(scene.document); screen && settings && settings->pin)
        pen.line(at, editor::cornerOf(scene.document, *screen, *settings->pin), color.faded(0.5), 1, 3);
}

void drawTies(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& motion, bool selected) {
    for (const editor::HandleTie& tie : editor::tiesOf(scene, motion)) {
        if (scene.find(tie.other)->track->hidden) continue;
        const Rgba color = colorOf(scene, tie.other).faded(selected ? 0.9 : 0.4);
        if (tie.position != tie.origin) pen.line(tie.origin, tie.position, color, 1.25, 4);
        if (tie.isAim()) pen.line(motion.position(tie.time), tie.position, color, 1.25, 4);
    }
}

} // namespace arcline::view
