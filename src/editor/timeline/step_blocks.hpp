// A sequence's row of the timeline: a block for each step, and what dragging one does.
#pragma once

#include "editor/timeline/timeline.hpp"

namespace arcline::editor {

/// One step with its repeats, in scene times.
struct StepBlock {
    std::size_t step = 0;
    std::size_t firstPlay = 0;
    int repeat = 1;
    double from = 0;
    double to = 0;
    double blend = 0;

    /// Within a row. Above the blocks runs the track's own bar, at `TimelineLayout::stripY`.
    static constexpr double top = 8;
    static constexpr double bottom = 25;

    double once() const { return (to - from) / repeat; }
    /// Where its grips are. A narrow block has none.
    std::optional<double> blendX(const TimelineLayout& layout) const;
    std::optional<double> repeatX(const TimelineLayout& layout) const;
};

/// In the order of the steps. Empty unless it is a solved sequence.
std::vector<StepBlock> blocksOf(const motion::Motion& motion);

/// The block or grip at x.
std::optional<TimeHandle> pickStep(const SolvedScene& scene, const motion::Motion& motion,
                                   const TimelineLayout& layout, double x);

/// Reorders, stretches, repeats or blends. Times snap to the playhead, else to frames; Ctrl turns that off.
std::unique_ptr<Gesture> dragStep(Session& session, const TimelineLayout& layout, double playhead,
                                  const TimeHandle& timeHandle, const Pointer& press);

/// Selects the step's track, and has the viewport show it where the repeat nearest to `time` plays.
void editStepInPlace(Session& session, Id sequence, std::size_t step, double time);

/// What the mouse will do there, for the status line.
Message stepHint(const TimeHandle& timeHandle);

/// The rows of parts that sequences play, in rising order. They show only while they are selected.
std::vector<std::size_t> foldedRows(const SolvedScene& scene, const Selection& selection);

} // namespace arcline::editor
