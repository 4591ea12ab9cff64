#include "view/graphs.hpp"

#include "base/text.hpp"
#include "ui/timeline/canvas.hpp"
#include "ui/timeline/speed_dots.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

// Within a lane, around the curve.
constexpr double graphMarginBelow = 3;
constexpr double graphMarginAbove = 5;

// A 2D document has no height.
std::vector<view::Quantity> graphedQuantities(const motion::Motion& motion) {
    std::vector<view::Quantity> quantities;
    for (const view::Quantity quantity : view::quantitiesOf(motion)) {
        if (quantity != view::Quantity::Height || !context().plane) quantities.push_back(quantity);
    }
    return quantities;
}

// A path's speed is dragged, so it gets all that the others can spare.
double laneHeightOf(const motion::Motion& motion, view::Quantity quantity, double whole) {
    const auto count = static_cast<double>(graphedQuantities(motion).size());
    const double each = whole / count;
    const double lesser = motion.course() ? std::min(each, std::max(whole / 5, 19.0)) : each;
    return quantity == view::Quantity::Speed ? whole - (count - 1) * lesser : lesser;
}

// As in the checks, a jump is a fault only on the way, and against a limit that was asked for.
Rgba toneOfJump(const view::Jump& jump, const motion::Motion& motion) {
    return !jump.intended && motion.track->limits.acceleration ? tone::warning : tone::quiet;
}

// No scale holds them, so each is an arrow through the whole lane.
void paintJumps(const Canvas& canvas, const motion::Motion& motion, const std::vector<view::Jump>& jumps,
                double top, double height) {
    double drawn = -infinity;
    for (const view::Jump& jump : jumps) {
        const double x = std::round(canvas.layout.xOf(jump.time));
        if (x < drawn + 2) continue;
        drawn = x;
        canvas.box(x - 1, top + 7, x + 1, top + height - 3, toneOfJump(jump, motion));
        canvas.list.AddTriangleFilled(canvas.at(x, top + 2), canvas.at(x + 4, top + 9),
                                      canvas.at(x - 4, top + 9), packed(toneOfJump(jump, motion)));
    }
}

void paintLane(const Canvas& canvas, const motion::Motion& motion, view::Quantity quantity, double top,
               double height) {
    constexpr std::array names{"Speed", "Height", "Acceleration", "Size"};
    constexpr std::array units{doc::Unit::Speed, doc::Unit::Length, doc::Unit::Acceleration,
                               doc::Unit::Length};
    const auto index = static_cast<std::size_t>(quantity);
    const editor::TimelineLayout& layout = canvas.layout;
    const double time = canvas.editor.playback.time;
    const double now = view::measure(motion, quantity, time);
    const std::string value = measured(now, units[index], std::abs(now) < 100 ? 1 : 0);
    canvas.box(-canvas.namesWidth, top, layout.width, top + 1, tone::raised);
    paintText(canvas.at(17 - canvas.namesWidth, top + height / 2), names[index], tone::quiet,
              px(canvas.namesWidth - 29) - sizeOf(value).x);
    paintText(canvas.at(-8 - sizeOf(value).x / context().scale, top + height / 2), value, tone::label);

    // A drag has it sampled again in every frame.
    const int steps =
        std::max(static_cast<int>(layout.width / (canvas.editor.viewport.dragging() ? 8 : 3)), 1);
    const editor::SolvedScene& scene = canvas.editor.session.scene();
    const double end = layout.timeAt(layout.width);
    const std::tuple shown(scene.motions[scene.indexOf(motion.track->id)], layout.origin, end, steps);
    const view::Graph& graph = remembered(
        names[index], shown, [&] { return view::Graph::of(motion, quantity, layout.origin, end, steps); });
    const std::vector<view::Jump>& jumps = remembered(concat(names[index], " jumps"), shown, [&] {
        return quantity == view::Quantity::Acceleration ? view::jumpsOf(scene, motion, layout.origin, end)
                                                        : std::vector<view::Jump>();
    });
    const editor::SpeedGraph& speeds = canvas.editor.timeline.speeds;
    const bool hasDots = quantity == view::Quantity::Speed && !speeds.dots().empty();
    const double highest = hasDots ? speeds.highest() : graph.highest;
    const auto yOf = [&](double at) {
        return std::lerp(top + height - graphMarginBelow, top + graphMarginAbove,
                         std::clamp((at - graph.lowest) / (highest - graph.lowest), 0.0, 1.0));
    };
    const std::vector<motion::LimitSpan>& limits = selectedLimits(canvas.editor);
    const Rgba color = view::colorOf(scene, motion.track->id);
    canvas.clipped(0, top, layout.width, top + height, [&] {
        const double pitch = layout.width / steps;
        for (int i = 0; i <= steps; ++i) {
            const double y = yOf(graph.values[static_cast<std::size_t>(i)]);
            const Rgba fill =
                hasDots && !limits.empty()
                    ? limitColorAt(limits, motion.clock(), layout.timeAt(i * pitch), color).faded(0.2)
                    : color.faded(0.12);
            canvas.box((i - 0.5) * pitch, std::min(y, yOf(0)), (i + 0.5) * pitch, std::max(y, yOf(0)), fill);
        }
        for (int i = 0; i <= steps; ++i)
            canvas.list.PathLineTo(canvas.at(i * pitch, yOf(graph.values[static_cast<std::size_t>(i)])));
        canvas.list.PathStroke(packed(color), ImDrawFlags_None, 1.25F * context().scale);
        canvas.list.AddCircleFilled(canvas.at(layout.xOf(time), yOf(now)), px(3), packed(tone::text));
        paintJumps(canvas, motion, jumps, top, height);
        if (hasDots) paintSpeedDots(canvas, motion, yOf(0), color);
        const view::Jump* largest = nullptr;
        for (const view::Jump& jump : jumps) {
            if (!jump.intended && (!largest || jump.change > largest->change)) largest = &jump;
        }
        const Message peak =
            largest ? Message("{0} at once", measured(largest->change, doc::Unit::Speed, 1))
                    : Message("max {0}", editor::fixedNumber(graph.peak, std::abs(graph.peak) < 100 ? 1 : 0));
        if (largest) mapPoint("graph/jump", canvas.at(layout.xOf(largest->time), top + height / 2));
        const double left = layout.width - 6 - std::max<double>(sizeOf(peak).x / context().scale, 58);
        canvas.box(left - 6, top + 1, layout.width, top + height, tone::sunken);
        paintText(canvas.at(left, top + height / 2), peak,
                  largest ? toneOfJump(*largest, motion) : tone::quiet);
    });
}

} // namespace

void arrangeGraphs(editor::Editor& editor, double top, double height) {
    const motion::Motion* motion = editor.session.selectedMotion();
    if (!motion || height == 0) return editor.timeline.speeds.arrange(0, 0);
    for (const view::Quantity quantity : graphedQuantities(*motion)) {
        const double bottom = top + laneHeightOf(*motion, quantity, height);
        if (quantity == view::Quantity::Speed)
            editor.timeline.speeds.arrange(bottom - graphMarginBelow, top + graphMarginAbove);
        top = bottom;
    }
}

void paintGraphs(const Canvas& canvas, double top) {
    const motion::Motion* motion = canvas.editor.session.selectedMotion();
    if (!motion) {
        canvas.box(-canvas.namesWidth, top, canvas.layout.width, top + 1, tone::raised);
        canvas.box(0, top + 1, canvas.layout.width, canvas.height, tone::sunken);
        paintText(canvas.at(16, (top + canvas.height) / 2),
                  context().plane ? "Select a track to see its speed and acceleration."
                                  : "Select a track to see its speed, height and acceleration.",
                  tone::quiet);
        return;
    }
    const double whole = canvas.height - top;
    for (const view::Quantity quantity : graphedQuantities(*motion)) {
        const double height = laneHeightOf(*motion, quantity, whole);
        paintLane(canvas, *motion, quantity, std::exchange(top, top + height), height);
    }
}

} // namespace arcline::ui
