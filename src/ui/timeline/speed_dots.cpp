#include "ui/timeline/speed_dots.hpp"

#include "base/text.hpp"
#include "motion/path/path.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/drive_limits.hpp"

#include <algorithm>

namespace arcline::ui {

const std::vector<motion::LimitSpan>& selectedLimits(const editor::Editor& editor) {
    const motion::Motion& motion = *editor.session.selectedMotion();
    return remembered("drive limits", motion.trajectory, [&] {
        return motion.course() ? motion.course()->schedule.limits() : std::vector<motion::LimitSpan>();
    });
}

Rgba limitColorAt(const std::vector<motion::LimitSpan>& limits, const motion::Clock& clock, double time,
                  Rgba otherwise) {
    const double within = clock.at(time).time;
    const auto span = std::ranges::upper_bound(limits, within, {}, &motion::LimitSpan::ends);
    return span != limits.end() && span->begins <= within ? view::lookOf(span->limit).color : otherwise;
}

void paintSpeedDots(const Canvas& canvas, const motion::Motion& motion, double floor, Rgba color) {
    const editor::SpeedGraph& graph = canvas.editor.timeline.speeds;
    for (const motion::LimitSpan& span : selectedLimits(canvas.editor)) {
        const view::LimitLook look = view::lookOf(span.limit);
        const double left = canvas.layout.xOf(motion.clock().start + span.begins);
        const double right = canvas.layout.xOf(motion.clock().start + span.ends);
        if (right < 0 || left > canvas.layout.width) continue;
        const bool spot = span.ends == span.begins;
        canvas.box(left - (spot ? 1 : 0), floor - (spot ? 12 : 1), right + (spot ? 1 : 0), floor + 2,
                   look.color);
        if (const double width = sizeOf(look.name).x / context().scale; width + 6 < right - left)
            paintText(canvas.at((left + right - width) / 2, floor - 10), look.name, look.color);
    }
    const editor::Handle& selected = canvas.editor.session.selection().handle;
    for (const editor::SpeedGraph::Dot& dot : graph.dots()) {
        const Vec2 place = graph.placeOf(dot, canvas.layout);
        const ImVec2 at = canvas.at(place.x, place.y);
        const bool lit = &dot == graph.hover() || (selected.isOnPoint() && selected.index == dot.point);
        const Rgba rim = lit ? tone::text : color;
        canvas.list.AddCircleFilled(at, px(dot.own ? 5 : 4), packed(dot.own ? rim : tone::sunken));
        canvas.list.AddCircle(at, px(dot.own ? 5 : 4), packed(dot.own ? tone::sunken : rim), 0,
                              context().scale);
        if (context().mapping) mapPoint(concat("speed/", dot.point), at);
    }
}

} // namespace arcline::ui
