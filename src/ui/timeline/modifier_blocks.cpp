// A modifier that acts for a while, as a block above its track's bar.
#include "base/text.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "ui/timeline/canvas.hpp"
#include "view/layers.hpp"

namespace arcline::ui {

void paintModifierBlocks(const Canvas& canvas, std::size_t row, Rgba color) {
    constexpr double halfHeight = 5;
    constexpr double tooth = 3; // Pixels from one swing of the zigzag to the next.
    const motion::Motion& motion = *canvas.editor.session.scene().motions[row];
    const double y = canvas.layout.topOf(row) + editor::TimelineLayout::markerY - 1;
    const auto& hover = canvas.editor.timeline.hover();
    for (std::size_t i = 0; i < motion.track->modifiers.size() && motion.status.solved(); ++i) {
        const doc::Modifier& modifier = motion.track->modifiers[i];
        const std::optional<editor::TimeRange> block = editor::blockOf(motion, modifier);
        if (!block) continue;
        const editor::Handle own{editor::Handle::Kind::Amplitude, motion.track->id, i};
        const bool lit = canvas.editor.session.selection().handle == own ||
                         (hover && hover->isOnBlock() && hover->track == own.owner && hover->index == i);
        const Rgba bright = color.towards(view::ink::white, lit ? 0.9 : 0.45);
        const double left = canvas.layout.xOf(block->from);
        const double right = canvas.layout.xOf(block->to);
        canvas.box(left, y - halfHeight, right, y + halfHeight,
                   color.towards(tone::sunken, lit ? 0.45 : 0.65), 2);
        canvas.box(right - 1.5, y - halfHeight, right + 1.5, y + halfHeight, bright, 1);
        const double first = std::max(left, -tooth);
        for (int swing = 0; first + swing * tooth < std::min(right, canvas.layout.width + tooth); ++swing) {
            const double x = first + swing * tooth;
            // Drawn dying more slowly than it does, or most of the block would hold a flat line.
            const double strength =
                modifier.decay ? std::exp2((block->from - canvas.layout.timeAt(x)) / (2 * *modifier.decay))
                               : 1;
            canvas.list.PathLineTo(canvas.at(x, y + (swing % 2 == 0 ? 1 : -1) * (halfHeight - 1) * strength));
        }
        canvas.list.PathStroke(packed(bright), ImDrawFlags_None, context().scale);
        if (!context().mapping) continue;
        mapPoint(concat("timeline/", motion.track->name, "/block ", i), canvas.at((left + right) / 2, y));
        mapPoint(concat("timeline/", motion.track->name, "/block end ", i), canvas.at(right, y));
    }
}

} // namespace arcline::ui
