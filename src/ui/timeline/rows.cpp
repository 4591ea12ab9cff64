#include "base/text.hpp"
#include "motion/path/path.hpp"
#include "ui/panels/list_rows.hpp"
#include "ui/timeline/burst_ticks.hpp"
#include "ui/timeline/step_blocks.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using editor::TimeHandle;
using Layout = editor::TimelineLayout;

constexpr double halfBar = 5;

// What a row shows that takes a walk through its track.
struct RowContents {
    std::vector<TimeHandle> timeHandles;
    std::vector<editor::TimeRange> waits;
};

const RowContents& contentsOf(const editor::Editor& editor, std::size_t row) {
    const std::shared_ptr<const motion::Motion>& motion = editor.session.scene().motions[row];
    return remembered(concat("row ", row), motion, [&] {
        RowContents contents{editor::timeHandlesOf(*motion), {}};
        if (const motion::Course* course = motion->course()) {
            const double start = motion->clock().start;
            for (const motion::Leg& leg : course->schedule.legs()) {
                if (!leg.moves() && leg.ends > leg.begins)
                    contents.waits.push_back({start + leg.begins, start + leg.ends});
            }
        }
        return contents;
    });
}

// Apart from the rest, since any edit replaces the findings.
const std::vector<editor::TimeRange>& faultsOf(const editor::Editor& editor, doc::Id track, std::size_t row) {
    const std::shared_ptr<const editor::Findings> findings = editor.findings();
    return remembered(concat("faults ", row), std::pair(track, findings), [&] {
        std::vector<editor::TimeRange> faults;
        for (const checks::Finding& finding : *findings) {
            if (finding.track != track || !finding.time) continue;
            faults.push_back({*finding.time, finding.until});
            for (const double time : finding.recurs)
                faults.push_back({time, time});
        }
        return faults;
    });
}

class RowPainter {
public:
    RowPainter(const Canvas& canvas, std::size_t row)
        : canvas_(canvas), layout_(canvas.layout), motion_(*canvas.editor.session.scene().motions[row]),
          contents_(contentsOf(canvas.editor, row)), row_(row), top_(layout_.topOf(row)),
          y_(top_ + Layout::barY), selected_(canvas.editor.session.selection().has(motion_.track->id)),
          color_(view::colorOf(canvas.editor.session.scene(), motion_.track->id)
                     .towards(tone::sunken, motion_.track->hidden ? 0.6
                                            : selected_           ? 0
                                                                  : 0.25)) {}

    void paintName() const {
        if (selected_)
            canvas_.box(-canvas_.namesWidth, top_, layout_.width, top_ + Layout::rowHeight,
                        tone::selected.faded(0.35));
        const double middle = top_ + Layout::rowHeight / 2;
        const double room = canvas_.namesWidth - indentOf(layout_.depthOf(row_));
        mapPoint(concat("timeline/", motion_.track->name, "/name"), canvas_.at(44 - room, middle));
        paintText(canvas_.at(17 - room, middle), iconOf(*motion_.track), color_);
        if (motion_.track->locked) paintText(canvas_.at(-20, middle), icon::locked, tone::quiet);
        paintText(canvas_.at(38 - room, middle), verbatim(motion_.track->name),
                  selected_ ? tone::text : tone::label,
                  px(room - (motion_.track->locked || selected_ ? 66 : 44)));
    }

    void paintBar() const {
        const motion::Clock& clock = motion_.clock();
        if (!motion_.status.solved()) {
            paintText(canvas_.at(layout_.xOf(clock.start) - 5, y_ - 2),
                      Message("{0}  no solution", icon::error), tone::problem);
            return;
        }
        const double lap = clock.lap() * layout_.pixelsPerSecond;
        if (clock.loops() && lap < 4)
            stretch(clock.end(), layout_.timeAt(layout_.width), color_.faded(0.16), halfBar);
        const double firstLap = std::max(clock.passAt(layout_.origin), 1.0);
        for (int i = 0; clock.loops() && lap >= 4 && i * lap < layout_.width + lap; ++i) {
            const double begins = clock.start + clock.loopFrom + (firstLap + i) * clock.lap();
            stretch(begins + 2 / layout_.pixelsPerSecond, begins + clock.lap(), color_.faded(0.16), halfBar);
        }
        const motion::Timing& timing = motion_.timing();
        if (timing.copies > 1) stretch(timing.firstStart(), timing.lastEnd(), color_.faded(0.35), 2.5);
        const auto& hover = canvas_.editor.timeline.hover();
        const bool lit = hover && hover->track == motion_.track->id && hover->kind == TimeHandle::Kind::Bar;
        const Rgba own = color_.towards(tone::text, lit ? 0.3 : 0);
        if (motion_.sequence()) {
            paintStepBlocks(canvas_, row_, own);
        } else {
            stretch(clock.start, clock.end(), own.faded(motion_.track->part ? 0.45 : 1), halfBar);
            mapPoint(concat("timeline/", motion_.track->name, "/bar"),
                     canvas_.at(layout_.xOf(clock.start + 0.13 * clock.duration), y_));
        }
        paintBurstTicks(canvas_, row_, color_.towards(view::ink::white, 0.6));
        for (const editor::TimeRange& wait : contents_.waits)
            stretch(wait.from, wait.to, tone::sunken.faded(0.7), halfBar - 1.5);
        for (const editor::TimeRange& fault : faultsOf(canvas_.editor, motion_.track->id, row_)) {
            const double from = layout_.xOf(fault.from);
            canvas_.box(from - 1, motion_.sequence() ? top_ + 1 : y_ - halfBar,
                        std::max(layout_.xOf(fault.to), from + 3),
                        motion_.sequence() ? top_ + 7 : y_ + halfBar + 2, tone::problem, 2);
        }
    }

    void paintTimeHandles() const {
        paintModifierBlocks(canvas_, row_, color_);
        double lastDot = -infinity;
        for (const TimeHandle& timeHandle : contents_.timeHandles) {
            if (timeHandle.isOnBlock()) continue;
            const Vec2 place = layout_.placeOf(timeHandle, row_);
            if (place.x < -40 || place.x > layout_.width + 10) continue;
            const auto& hover = canvas_.editor.timeline.hover();
            const bool lit = (hover && hover->isSame(timeHandle)) || isSelected(timeHandle);
            if (timeHandle.kind == TimeHandle::Kind::Arrival && !timeHandle.own && !lit) {
                if (place.x - lastDot < 7) continue; // Closer than this they would only blot the bar.
                lastDot = place.x;
            }
            const Rgba bright = lit ? view::ink::white : color_.towards(view::ink::white, 0.45);
            const ImVec2 centre = canvas_.at(place.x, place.y);
            const float radius = (lit ? 5.5F : timeHandle.raised ? 3.0F : 4.5F) * context().scale;
            if (timeHandle.kind == TimeHandle::Kind::Marker) {
                canvas_.list.AddNgonFilled(centre, radius + px(1.5), packed(tone::sunken), 4);
                canvas_.list.AddNgonFilled(centre, radius + px(0.5),
                                           packed(timeHandle.own || lit ? bright : tone::quiet), 4);

            } else if (timeHandle.kind == TimeHandle::Kind::Arrival) {
                canvas_.list.AddCircleFilled(centre, timeHandle.own || lit ? radius : px(2.5),
                                             packed(tone::sunken));
                if (timeHandle.own)
                    canvas_.list.AddCircleFilled(centre, radius - px(1.2), packed(view::ink::white));
                else if (lit)
                    canvas_.list.AddCircle(centre, radius, packed(view::ink::white), 0, px(1));
            } else {
                const double half = (timeHandle.raised ? 2 : halfBar) + (lit ? 2 : 1);
                canvas_.box(place.x - 1.5, place.y - half, place.x + 1.5, place.y + half, bright, 1);
            }
            if (context().mapping)
                mapPoint(concat("timeline/", motion_.track->name, "/",
                                !timeHandle.name.empty()
                                    ? timeHandle.name
                                    : concat(timeHandle.kind == TimeHandle::Kind::Arrival ? "arrival "
                                                                                          : "departure ",
                                             timeHandle.index)),
                         centre);
        }
    }

private:
    void stretch(double from, double to, Rgba color, double half) const {
        canvas_.box(layout_.xOf(from), y_ - half, std::max(layout_.xOf(to), layout_.xOf(from) + 1), y_ + half,
                    color, 2);
    }

    bool isSelected(const TimeHandle& timeHandle) const {
        const editor::Handle& handle = canvas_.editor.session.selection().handle;
        if (handle.owner != timeHandle.track) return false;
        if (timeHandle.kind == TimeHandle::Kind::Marker)
            return handle.kind == editor::Handle::Kind::Marker &&
                   handle.index == editor::ownMarkerIndex(*motion_.track, timeHandle);
        return timeHandle.kind == TimeHandle::Kind::Arrival && handle.isOnPoint() &&
               handle.index == timeHandle.index;
    }

    const Canvas& canvas_;
    const Layout& layout_;
    const motion::Motion& motion_;
    const RowContents& contents_;
    std::size_t row_;
    double top_;
    double y_;
    bool selected_;
    Rgba color_;
};

// From the marker that a track waits for, down or up to its row, and along that by any delay.
void paintLink(const Canvas& canvas, std::size_t row) {
    const editor::SolvedScene& scene = canvas.editor.session.scene();
    const motion::Motion& motion = *scene.motions[row];
    const doc::Time anchor = motion.track->anchor();
    if (!anchor.linked() || !motion.status.solved()) return;
    const Layout& layout = canvas.layout;
    const bool onBar = anchor.marker == "start" || anchor.marker == "end";
    const double x = layout.xOf(motion.anchor - anchor.offset);
    const double y = layout.topOf(row) + Layout::barY;
    const ImVec2 source =
        canvas.at(x, layout.topOf(scene.indexOf(anchor.track)) + (onBar ? Layout::barY : Layout::markerY));
    const ImVec2 target = canvas.at(layout.xOf(motion.anchor), y);
    const ImU32 color =
        packed(tone::text.faded(canvas.editor.session.selection().has(motion.track->id) ? 1 : 0.7));
    for (const ImVec2& point : {source, canvas.at(x, y), target})
        canvas.list.PathLineTo(point);
    canvas.list.PathStroke(color, ImDrawFlags_None, 1.25F * context().scale);
    canvas.list.AddCircleFilled(source, px(2), color);
    canvas.list.AddCircle(target, px(7), color, 0, 1.25F * context().scale);
}

} // namespace

void paintRows(const Canvas& canvas) {
    const Layout& layout = canvas.layout;
    const std::size_t count = canvas.editor.session.scene().motions.size();
    const std::vector<std::size_t> rows = layout.rowsInView(canvas.editor.session.scene());
    const double bottom = Layout::rulerHeight + layout.rowsHeight;
    if (count == 0)
        paintText(canvas.at(28, Layout::rulerHeight + 20),
                  "Each track that you add gets a bar here. Drag it to change its timing.", tone::quiet);
    canvas.clipped(-canvas.namesWidth, Layout::rulerHeight, layout.width, bottom, [&] {
        for (const std::size_t row : rows)
            RowPainter(canvas, row).paintName();
    });
    canvas.clipped(0, Layout::rulerHeight, layout.width, bottom, [&] {
        paintFolderBars(canvas);
        for (const std::size_t row : rows)
            RowPainter(canvas, row).paintBar();
        paintRun(canvas);
        for (const std::size_t row : rows)
            paintLink(canvas, row);
        for (const std::size_t row : rows)
            RowPainter(canvas, row).paintTimeHandles();
    });
    if (layout.height() <= layout.rowsHeight) return;
    const double shown = layout.rowsHeight / layout.height();
    const double thumb = Layout::rulerHeight + layout.scroll * shown;
    canvas.box(-6, thumb, -2, thumb + std::max(layout.rowsHeight * shown, 8.0), tone::quiet, 2);
}

} // namespace arcline::ui
