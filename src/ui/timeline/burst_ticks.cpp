#include "ui/timeline/burst_ticks.hpp"

#include "base/text.hpp"
#include "motion/emitter/emitter.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

// The columns of pixels in which a burst fires.
std::vector<double> burstColumns(const motion::Motion& motion, const editor::TimelineLayout& layout) {
    std::vector<double> periods(static_cast<std::size_t>(std::max(layout.width, 0.0)), -1);
    const motion::Pattern* pattern = motion.emitter() ? &motion.emitter()->pattern() : nullptr;
    for (std::size_t copy = 0; copy < motion.timing().copies; copy += pattern ? pattern->count : 1) {
        if (pattern && !pattern->bursts[copy / pattern->count].shown) continue;
        const motion::Clock burst = motion.timing().clockOf(copy);
        const double pitch =
            burst.period > 0 ? std::max(burst.period * layout.pixelsPerSecond, 1.0) : infinity;
        double x = layout.xOf(burst.start);
        if (x < 0 && burst.period > 0) x = std::fmod(x, pitch) + pitch;
        // From a column that has this period already, all the later ones have it too.
        for (bool first = true; x >= 0 && x < static_cast<double>(periods.size());
             x += pitch, first = false) {
            if (std::exchange(periods[static_cast<std::size_t>(x)], burst.period) == burst.period && first)
                break;
        }
    }
    std::vector<double> columns;
    for (std::size_t x = 0; x < periods.size(); ++x) {
        if (periods[x] >= 0) columns.push_back(static_cast<double>(x));
    }
    return columns;
}

} // namespace

void paintBurstTicks(const Canvas& canvas, std::size_t row, Rgba color) {
    const std::shared_ptr<const motion::Motion>& motion = canvas.editor.session.scene().motions[row];
    if (!motion->emitter() && !doc::firedAt(*motion->track)) return;
    const editor::TimelineLayout& layout = canvas.layout;
    const std::vector<double>& columns = remembered(
        concat("bursts ", row), std::tuple(motion, layout.origin, layout.pixelsPerSecond, layout.width),
        [&] { return burstColumns(*motion, layout); });
    const double y = layout.topOf(row) + editor::TimelineLayout::barY;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        canvas.box(columns[i], y - 8, columns[i] + 1, y + 5, color);
        if (context().mapping)
            mapPoint(concat("timeline/", motion->track->name, "/burst/", i), canvas.at(columns[i], y));
    }
}

} // namespace arcline::ui
