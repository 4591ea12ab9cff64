#include "editor/timeline/step_blocks.hpp"

#include "base/text.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "motion/sequence/sequence.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

constexpr double gripInset = 11;
constexpr double gripReach = 5;
constexpr double narrowestWithGrips = 44;

Message labelOfStepDrag(TimeHandle::Kind kind) {
    if (kind == TimeHandle::Kind::StepEnd) return "Stretch step";
    if (kind == TimeHandle::Kind::StepRepeat) return "Repeat step";
    return kind == TimeHandle::Kind::StepBlend ? "Change blend" : "Move step";
}

class StepDrag final : public Gesture {
public:
    StepDrag(Session& session, TimelineLayout layout, double playhead, TimeHandle timeHandle,
             const Pointer& press)
        : session_(session), transaction_(session, labelOfStepDrag(timeHandle.kind)),
          layout_(std::move(layout)), held_(std::move(timeHandle)),
          blocks_(blocksOf(*session.scene().find(held_.track))), press_(press.position.x),
          playhead_(playhead) {}

    void update(const Pointer& pointer) override {
        const double moved = (pointer.position.x - press_) / layout_.pixelsPerSecond;
        const double time = pointer.ctrl ? held_.time + moved : snapped(held_.time + moved);
        const std::size_t index = held_.kind == TimeHandle::Kind::Step ? indexAfter(moved) : held_.index;
        if (transaction_.update([&](doc::Document& document) {
                doc::Sequence& sequence = *document.edit(held_.track).as<doc::Sequence>();
                change(sequence.steps[held_.index], time - blocks_[held_.index].from);
                moveStep(sequence, held_.index, index);
            }))
            session_.select(Selection::of(Handle{Handle::Kind::Step, held_.track, index}));
    }

    void finish() override { transaction_.commit(); }
    Message readout() const override { return readout_; }

private:
    double frame() const { return 1 / session_.document().fps; }

    double snapped(double time) const {
        return std::abs(time - playhead_) * layout_.pixelsPerSecond < gripReach
                   ? playhead_
                   : std::round(time / frame()) * frame();
    }

    // It changes places with a neighbour once its edge has passed that one's middle.
    std::size_t indexAfter(double moved) const {
        const StepBlock& own = blocks_[held_.index];
        const auto middleOf = [&](std::size_t step) { return (blocks_[step].from + blocks_[step].to) / 2; };
        std::size_t index = held_.index;
        while (moved < 0 && index > 0 && own.from + moved < middleOf(index - 1))
            --index;
        while (moved > 0 && index + 1 < blocks_.size() && own.to + moved > middleOf(index + 1))
            ++index;
        return index;
    }

    void change(doc::SequenceStep& step, double seconds) {
        const StepBlock& own = blocks_[held_.index];
        if (held_.kind == TimeHandle::Kind::StepEnd) {
            seconds = std::max(seconds, frame());
            if (step.wait)
                step.wait = roundTo(seconds * step.speed / step.repeat, 6);
            else if (own.to > own.from)
                step.speed = roundTo(step.speed * (own.to - own.from) / seconds, 9);
            readout_ = Message::verbatim(withUnit(seconds, doc::Unit::Seconds, 3));
        } else if (held_.kind == TimeHandle::Kind::StepRepeat) {
            constexpr double most = 1000;
            step.repeat = static_cast<int>(std::clamp(std::round(seconds / own.once()), 1.0, most));
            readout_ = Message::verbatim(concat("×", step.repeat));
        } else if (held_.kind == TimeHandle::Kind::StepBlend) {
            step.blend = roundTo(std::clamp(seconds, 0.0, own.once()), 6);
            readout_ = Message::verbatim(withUnit(step.blend, doc::Unit::Seconds, 3));
        }
    }

    Session& session_;
    Transaction transaction_;
    TimelineLayout layout_;
    TimeHandle held_;
    std::vector<StepBlock> blocks_;
    double press_;
    double playhead_;
    Message readout_;
};

} // namespace

std::optional<double> StepBlock::blendX(const TimelineLayout& layout) const {
    const std::optional<double> last = repeatX(layout);
    if (!last) return std::nullopt;
    return std::clamp(layout.xOf(from + blend), layout.xOf(from) + gripInset, *last - gripInset);
}

std::optional<double> StepBlock::repeatX(const TimelineLayout& layout) const {
    if ((to - from) * layout.pixelsPerSecond < narrowestWithGrips) return std::nullopt;
    return layout.xOf(to) - gripInset - 2;
}

std::vector<StepBlock> blocksOf(const motion::Motion& motion) {
    std::vector<StepBlock> blocks;
    const motion::SequenceTrajectory* sequence = motion.sequence();
    const double start = motion.clock().start;
    for (std::size_t i = 0; sequence && i < sequence->plays().size(); ++i) {
        const motion::Play& play = sequence->plays()[i];
        if (play.step == blocks.size())
            blocks.push_back({play.step, i, 0, start + play.begins, 0, play.blend});
        ++blocks.back().repeat;
        blocks.back().to = start + play.ends;
    }
    return blocks;
}

std::optional<TimeHandle> pickStep(const SolvedScene& scene, const motion::Motion& motion,
                                   const TimelineLayout& layout, double x) {
    using Kind = TimeHandle::Kind;
    const Id track = motion.track->id;
    const auto isAt = [&](std::optional<double> grip, double reach) {
        return grip && std::abs(*grip - x) <= reach;
    };
    for (const StepBlock& block : blocksOf(motion)) {
        if (isAt(layout.xOf(block.to), gripReach))
            return TimeHandle{Kind::StepEnd, track, block.step, block.to};
        if (x < layout.xOf(block.from) || x > layout.xOf(block.to)) continue;
        if (isAt(block.blendX(layout), gripReach))
            return TimeHandle{Kind::StepBlend, track, block.step, block.from + block.blend};
        if (isAt(block.repeatX(layout), gripReach + 2))
            return TimeHandle{Kind::StepRepeat, track, block.step, block.to};
        const auto names = doc::stepNames(*motion.track->as<doc::Sequence>(), scene.document);
        // Another track can wait only for the earliest step of a name.
        const bool earliest = std::ranges::find(names, names[block.step]) - names.begin() ==
                              static_cast<std::ptrdiff_t>(block.step);
        return TimeHandle{Kind::Step, track, block.step,
                          block.from, true,  std::string(earliest ? names[block.step] : "")};
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> dragStep(Session& session, const TimelineLayout& layout, double playhead,
                                  const TimeHandle& timeHandle, const Pointer& press) {
    return std::make_unique<StepDrag>(session, layout, playhead, timeHandle, press);
}

void editStepInPlace(Session& session, Id sequence, std::size_t step, double time) {
    const motion::Motion& motion = *session.scene().find(sequence);
    const Id part = motion.track->as<doc::Sequence>()->steps[step].track;
    if (part == Id::None) return;
    session.select(Selection::of(part));
    if (!motion.sequence()) return;
    const StepBlock block = blocksOf(motion)[step];
    const double repeats = block.to > block.from ? (time - block.from) / block.once() : 0;
    session.inPlace = {sequence, block.firstPlay +
                                     static_cast<std::size_t>(std::clamp(repeats, 0.0, block.repeat - 1.0))};
}

Message stepHint(const TimeHandle& timeHandle) {
    if (timeHandle.kind == TimeHandle::Kind::StepEnd) return "Drag: stretch the step";
    if (timeHandle.kind == TimeHandle::Kind::StepRepeat) return "Drag: repeat the step";
    if (timeHandle.kind == TimeHandle::Kind::StepBlend) return "Drag: blend from the step before";
    return "Drag: reorder  ·  Double-click: edit its part in place  ·  Right-click: more";
}

std::vector<std::size_t> foldedRows(const SolvedScene& scene, const Selection& selection) {
    std::vector<std::size_t> rows;
    for (const auto& motion : scene.motions) {
        if (!motion->track->as<doc::Sequence>() || !motion->status.solved()) continue;
        for (const Id part : doc::playedBy(*motion->track)) {
            if (scene.find(part)->track->part && !selection.has(part)) rows.push_back(scene.indexOf(part));
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

} // namespace arcline::editor
