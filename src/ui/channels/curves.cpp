#include "base/text.hpp"
#include "editor/channels/curve_editor.hpp"
#include "editor/channels/keys.hpp"
#include "editor/numbers.hpp"
#include "ui/channels/channel_canvas.hpp"
#include "ui/channels/channel_widgets.hpp"

namespace arcline::ui {
namespace {

using editor::CurveEditor;

class CurvePainter {
public:
    CurvePainter(const Canvas& canvas, const motion::Motion& motion)
        : canvas_(canvas), curves_(*canvas.editor.curves), layout_(canvas.layout), axis_(curves_.values),
          motion_(motion) {}

    void paintGrid() const {
        forEachLevel([&](double value, double y) {
            canvas_.box(CurveEditor::gutter, y, layout_.width, y + 1,
                        tone::text.faded(value == 0 ? 0.16 : 0.05));
        });
        // Outside the pass, keys only shape what is within it.
        const Rgba outside = tone::gap.faded(0.55);
        canvas_.box(0, axis_.top, std::max(layout_.xOf(motion_.clock().start), 0.0), axis_.bottom, outside);
        canvas_.box(std::min(layout_.xOf(motion_.clock().end()), layout_.width), axis_.top, layout_.width,
                    axis_.bottom, outside);
    }

    void paintAxis() const {
        canvas_.box(0, axis_.top, CurveEditor::gutter, axis_.bottom, tone::sunken);
        forEachLevel([&](double value, double y) {
            const std::string label = roundedNumber(value, 6);
            const float width = std::min(sizeOf(verbatim(label)).x, px(CurveEditor::gutter - 6));
            if (y > axis_.top + 6 && y < axis_.bottom - 6)
                paintText(plus(canvas_.at(CurveEditor::gutter - 6, y), {-width, 0}), verbatim(label),
                          tone::quiet, width);
        });
    }

    // What a key can be tied to, named along the top as far as there is room.
    void paintTies() const {
        std::vector<editor::Tie> ties = editor::tiesOf(motion_);
        std::ranges::stable_sort(ties, {}, &editor::Tie::time);
        double lined = -infinity;
        double named = -infinity;
        for (const editor::Tie& tie : ties) {
            const double x = std::round(layout_.xOf(motion_.clock().start + tie.time));
            if (x < CurveEditor::gutter || x > layout_.width || x < lined + 8) continue;
            lined = x;
            for (double y = axis_.top + 2; y < axis_.bottom; y += 6)
                canvas_.box(x, y, x + 1, y + 3, tone::text.faded(0.16));
            if (x < named || tie.offset != 0) continue;
            const Message name = editor::describeTie({.point = tie.point, .marker = tie.marker});
            const double width = sizeOf(name).x / context().scale;
            const double left = x + 5 + width <= layout_.width ? x + 5 : x - 4 - width;
            if (left >= named) paintText(canvas_.at(left, axis_.bottom - 10), name, tone::quiet.faded(0.8));
            named = x + width + 12;
        }
    }

    void paintCurve(std::size_t index) const {
        const doc::Channel& channel = motion_.track->channels[index];
        const motion::KeyCurve curve(channel, motion_);
        // Every other pixel, and both sides of each key, so that corners and jumps are sharp.
        std::vector<double> times;
        for (double x = CurveEditor::gutter; x < layout_.width + 2; x += 2)
            times.push_back(layout_.timeAt(x) - motion_.clock().start);
        if (times.empty()) return;
        const auto [first, last] = std::pair(times.front(), times.back());
        for (const motion::KeyCurve::Key& key : curve.keys()) {
            if (key.time > first && key.time < last && curve.keys().size() < 2000)
                times.insert(times.end(), {key.time - 0.02 / layout_.pixelsPerSecond, key.time});
        }
        std::ranges::sort(times);
        const double now = motion_.clock().at(canvas_.editor.playback.time).time;
        for (int component = 4; component-- > 0;) {
            if (!curves_.isShown(channel, component)) continue;
            const Rgba color = curveColor(channel, index, component);
            const auto pointAt = [&](double time) {
                return at({layout_.xOf(motion_.clock().start + time), axis_.yOf(curve.at(time)[component])});
            };
            for (const double time : times)
                canvas_.list.PathLineTo(pointAt(time));
            canvas_.list.PathStroke(packed(color), ImDrawFlags_None, 2 * context().scale);
            canvas_.list.AddCircleFilled(pointAt(now), px(3.5), packed(color.towards(tone::text, 0.7)));
        }
    }

    void paintEaseHandles() const {
        const std::optional<editor::EaseHandle>& hover = curves_.hover().ease;
        for (const editor::EaseHandle& handle : curves_.easeHandles()) {
            const bool lit = hover && hover->key == handle.key && hover->end == handle.end;
            const ImVec2 knob = at(handle.pixel());
            canvas_.list.AddLine(at(handle.stem()), knob, packed(tone::label.faded(lit ? 1 : 0.55)),
                                 context().scale);
            canvas_.list.AddCircleFilled(knob, px(lit ? 5 : 4),
                                         packed(lit ? view::ink::white : tone::sunken));
            canvas_.list.AddCircle(knob, px(lit ? 5 : 4), packed(tone::label), 0, 1.25F * context().scale);
            if (context().mapping)
                mapPoint(concat("curve/", channelOf(handle.key).name, "/", handle.key.index,
                                handle.end == 0 ? "/out" : "/in"),
                         knob);
        }
    }

    void paintKeys() const {
        std::vector<editor::Handle> selected = editor::selectedKeys(canvas_.editor.session.selection());
        std::ranges::sort(selected);
        const std::optional<editor::PlacedKey>& hover = curves_.hover().key;
        for (const editor::PlacedKey& placed : curves_.keys()) {
            if (placed.pixel.x < 0 || placed.pixel.x > layout_.width + 10) continue;
            const doc::Channel& channel = channelOf(placed.handle);
            paintKey(at(placed.pixel), channel.keys[placed.handle.index],
                     curveColor(channel, placed.handle.channel, placed.component),
                     std::ranges::binary_search(selected, placed.handle),
                     hover && hover->handle == placed.handle && hover->component == placed.component);
            if (context().mapping)
                mapPoint(concat("curve/", channel.name, "/", placed.handle.index), at(placed.pixel));
        }
    }

private:
    const doc::Channel& channelOf(const editor::Handle& key) const {
        return motion_.track->channels[key.channel];
    }
    ImVec2 at(const Vec2& pixel) const { return canvas_.at(pixel.x, std::clamp(pixel.y, -1e5, 1e5)); }

    template <class Visit>
    void forEachLevel(Visit visit) const {
        double step = editor::roundStep(24 * axis_.unitsPerPixel());
        const std::vector<std::size_t> shown = curves_.shown();
        if (step >= 10 && step <= 100 && motion_.track->channels[shown.front()].name == doc::rotationChannel)
            step = step <= 10 ? 15 : step <= 20 ? 30 : step <= 50 ? 45 : 90;
        const double first = std::ceil(axis_.low / step);
        for (int i = 0; i < 200 && (first + i) * step <= axis_.high; ++i)
            visit((first + i) * step + 0.0, std::round(axis_.yOf((first + i) * step)));
    }

    const Canvas& canvas_;
    const CurveEditor& curves_;
    const editor::TimelineLayout& layout_;
    const editor::ValueAxis& axis_;
    const motion::Motion& motion_;
};

} // namespace

Rgba curveColor(const doc::Channel& channel, std::size_t index, int component) {
    if (channel.width() == 1) return view::ink::ofBehaviour(index);
    return component < 3 ? view::ink::axes[static_cast<std::size_t>(component)] : tone::label;
}

void paintCurves(const Canvas& canvas) {
    const CurveEditor& curves = *canvas.editor.curves;
    const std::vector<std::size_t> shown = curves.shown();
    if (shown.empty()) return;
    const CurvePainter painter(canvas, *canvas.editor.session.selectedMotion());
    canvas.clipped(0, curves.values.top, canvas.layout.width, canvas.height, [&] {
        painter.paintGrid();
        painter.paintTies();
        paintPlayhead(canvas);
        for (const std::size_t channel : shown)
            painter.paintCurve(channel);
        painter.paintEaseHandles();
        painter.paintKeys();
        painter.paintAxis();
        paintKeyBox(canvas, curves.gesture());
    });
    canvas.clipped(0, 0, canvas.layout.width, curves.values.top, [&] { paintPlayhead(canvas); });
}

} // namespace arcline::ui
