#include "base/text.hpp"
#include "editor/numbers.hpp"
#include "ui/timeline/canvas.hpp"

namespace arcline::ui {

using Layout = editor::TimelineLayout;

void paintRuler(const Canvas& canvas) {
    const Layout& layout = canvas.layout;
    const bool frames = canvas.editor.timeline.inFrames;
    const double unit =
        frames ? 1 / canvas.editor.session.document().fps : 1; // Seconds in what the ruler counts.
    const double major =
        std::max(editor::roundStep(64 / (layout.pixelsPerSecond * unit)), frames ? 1.0 : 0.0);
    const double parts =
        std::min(std::abs(major / std::pow(10.0, std::floor(std::log10(major) + 1e-9)) - 2) < 0.1 ? 4.0 : 5.0,
                 frames ? major : 5.0);
    canvas.box(-canvas.namesWidth, 0, 0, canvas.height, tone::panel);
    canvas.box(0, 0, layout.width, Layout::rulerHeight, tone::raised);
    canvas.clipped(0, 0, layout.width, canvas.height, [&] {
        const double first = std::floor(layout.origin / unit / major) * parts;
        for (int i = 0; i < 1000; ++i) {
            const double count = (first + i) / parts * major;
            const double x = layout.xOf(count * unit);
            if (x > layout.width) break;
            const bool labelled = std::fmod(first + i, parts) == 0;
            canvas.box(x, labelled ? 6 : 19, x + 1, Layout::rulerHeight,
                       labelled ? tone::quiet : tone::hover);
            if (!labelled) continue;
            canvas.box(x, Layout::rulerHeight, x + 1, canvas.height, tone::text.faded(0.05));
            const std::string label = concat(roundedNumber(count, 6), frames ? "" : " s");
            // Cut short, -0.2 would read as 0.2.
            if (x + 5 >= 0 && x + 5 + sizeOf(label).x / context().scale <= layout.width)
                paintText(canvas.at(x + 5, 11), label, tone::label);
        }
        if (const auto& range = canvas.editor.playback.range) {
            canvas.box(layout.xOf(range->from), 0, layout.xOf(range->to), canvas.height,
                       tone::accent.faded(0.07));
            canvas.box(layout.xOf(range->from), 0, layout.xOf(range->to), 3, tone::accent);
            for (const double end : {range->from, range->to})
                canvas.box(layout.xOf(end) - 2, 0, layout.xOf(end) + 2, 12, tone::accent, 1);
        }
    });
}

void paintPlayhead(const Canvas& canvas) {
    const double x = canvas.layout.xOf(canvas.editor.playback.time);
    mapPoint("timeline/playhead", canvas.at(x, 18));
    canvas.clipped(0, 0, canvas.layout.width, canvas.height, [&] {
        canvas.box(x - 0.5, 18, x + 1, canvas.height, tone::text);
        canvas.list.AddTriangleFilled(canvas.at(x - 5.5, 15), canvas.at(x + 6, 15),
                                      canvas.at(x + 0.25, Layout::rulerHeight), packed(tone::text));
    });
}

} // namespace arcline::ui
