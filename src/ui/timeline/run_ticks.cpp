// A playtest on its hero's row: how many shots were in flight, and a tick for each hit.
#include "editor/playtest/playtest.hpp"
#include "ui/timeline/canvas.hpp"

namespace arcline::ui {

void paintRun(const Canvas& canvas) {
    const editor::Run* run = canvas.editor.playtest->run();
    const editor::SolvedScene& scene = canvas.editor.session.scene();
    if (!run || !scene.find(run->hero.id)) return;
    const editor::TimelineLayout& layout = canvas.layout;
    const double top = layout.topOf(scene.indexOf(run->hero.id)) + 2;
    const double bottom = top + editor::TimelineLayout::rowHeight - 4;
    const double right = std::min(layout.xOf(run->frames.back().time), layout.width);
    for (int x = static_cast<int>(std::clamp(layout.xOf(run->frames.front().time), 0.0, layout.width));
         x < right; x += 2) {
        const auto frame =
            std::ranges::lower_bound(run->frames, layout.timeAt(x), {}, &editor::Run::Frame::time);
        if (frame == run->frames.end() || frame->inFlight == 0) continue;
        const double share = static_cast<double>(frame->inFlight) / static_cast<double>(run->mostInFlight);
        canvas.box(x, std::lerp(bottom - 1, top, share), x + 2, bottom, tone::text.faded(0.22));
    }
    double last = -infinity;
    for (const editor::HeroHit& hit : run->hits) {
        const double x = layout.xOf(hit.time);
        if (std::abs(x - last) < 1) continue;
        canvas.box(x - 1, top, x + 1, bottom, tone::problem);
        last = x;
    }
}

} // namespace arcline::ui
