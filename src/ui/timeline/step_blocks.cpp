#include "ui/timeline/step_blocks.hpp"

#include "base/text.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/timeline/step_blocks.hpp"
#include "motion/sequence/sequence.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/submenu.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using editor::StepBlock;
using editor::TimeHandle;

struct Blocks {
    std::vector<StepBlock> all;
    std::vector<std::string_view> names; // They point into the scene, by which these are remembered.
};

class BlockPainter {
public:
    BlockPainter(const Canvas& canvas, const motion::Motion& motion, double rowTop)
        : canvas_(canvas), layout_(canvas.layout), motion_(motion), top_(rowTop + StepBlock::top),
          bottom_(rowTop + StepBlock::bottom), middle_((top_ + bottom_) / 2) {}

    void paint(const StepBlock& block, std::string_view name) const {
        const doc::SequenceStep& step = motion_.track->as<doc::Sequence>()->steps[block.step];
        const double left = layout_.xOf(block.from);
        const double right = std::max(layout_.xOf(block.to) - 1, left + 1);
        if (right < 0 || left > layout_.width) return;
        const Rgba own =
            step.waits() ? tone::quiet : view::colorOf(canvas_.editor.session.scene(), step.track);
        const bool chosen = isChosen(block);
        if (chosen) canvas_.box(left - 1, top_ - 1, right + 1, bottom_ + 1, view::ink::white, 4);
        canvas_.box(left, top_, right, bottom_,
                    own.towards(tone::sunken, isLit(block, TimeHandle::Kind::Step) || chosen ? 0.5 : 0.62),
                    3);
        if (right - left < 6) return;
        paintRepeats(block, step, own);
        const std::optional<double> blendX = block.blendX(layout_);
        const std::optional<double> repeatX = block.repeatX(layout_);
        // In a narrow block the name has the room until the mouse comes.
        const auto& hover = canvas_.editor.timeline.hover();
        const bool hovered =
            hover && hover->isOnStep() && hover->track == motion_.track->id && hover->index == block.step;
        const bool gripped = blendX && repeatX && (hovered || *repeatX - *blendX > 70);
        const double textFrom = std::max(gripped ? *blendX + 7 : left + 4, 4.0);
        if (const double room = (gripped ? *repeatX - 8 : right - 2) - textFrom; room > 14)
            paintText(canvas_.at(textFrom, middle_), verbatim(stepLabel(name, step)), tone::text, px(room));
        map(block, "", (blendX.value_or(left) + repeatX.value_or(right)) / 2);
        map(block, "/end", right);
        if (isLit(block, TimeHandle::Kind::StepEnd))
            canvas_.box(right - 1, top_ - 1, right + 2, bottom_ + 1, view::ink::white, 1);
        if (!blendX || !repeatX) return;
        map(block, "/blend", *blendX);
        map(block, "/repeat", *repeatX);
        if (!gripped) return;
        const auto tint = [&](TimeHandle::Kind grip) { return isLit(block, grip) ? view::ink::white : own; };
        canvas_.list.AddTriangleFilled(
            canvas_.at(*blendX - 3, middle_ - 4.5), canvas_.at(*blendX + 3, middle_),
            canvas_.at(*blendX - 3, middle_ + 4.5), packed(tint(TimeHandle::Kind::StepBlend)));
        paintText(canvas_.at(*repeatX - 7, middle_), icon::loop, tint(TimeHandle::Kind::StepRepeat));
    }

private:
    // A notch between repeats, a ramp for each blend, and a bar for a cut.
    void paintRepeats(const StepBlock& block, const doc::SequenceStep& step, Rgba color) const {
        const bool apart = block.once() * layout_.pixelsPerSecond > 5;
        for (int i = 0; i < (apart ? block.repeat : 1); ++i) {
            const double begins = block.from + i * block.once();
            const double x = layout_.xOf(begins);
            if (x > layout_.width) break;
            if (i > 0) canvas_.box(x - 0.5, bottom_ - 5, x + 0.5, bottom_, color);
            if (block.blend > 0)
                canvas_.list.AddTriangleFilled(canvas_.at(x, top_),
                                               canvas_.at(layout_.xOf(begins + block.blend), bottom_),
                                               canvas_.at(x, bottom_), packed(color.faded(0.45)));
        }
        if (const double x = layout_.xOf(block.from);
            step.join == doc::Join::Cut && block.blend == 0 && block.step > 0)
            canvas_.box(x, top_, x + 2, bottom_, color);
    }

    bool isLit(const StepBlock& block, TimeHandle::Kind kind) const {
        const editor::Timeline& timeline = canvas_.editor.timeline;
        return timeline.hover() && timeline.hover()->isSame({kind, motion_.track->id, block.step}) &&
               !(timeline.dragging() && kind == TimeHandle::Kind::Step);
    }

    bool isChosen(const StepBlock& block) const {
        const editor::Session& session = canvas_.editor.session;
        const editor::PlayOf& edited = session.inPlace;
        return session.selection().handle ==
                   editor::Handle{editor::Handle::Kind::Step, motion_.track->id, block.step} ||
               (edited.sequence == motion_.track->id && edited.play >= block.firstPlay &&
                edited.play < block.firstPlay + static_cast<std::size_t>(block.repeat));
    }

    void map(const StepBlock& block, std::string_view grip, double x) const {
        if (context().mapping)
            mapPoint(concat("timeline/", motion_.track->name, "/step ", block.step, grip),
                     canvas_.at(x, middle_));
    }

    const Canvas& canvas_;
    const editor::TimelineLayout& layout_;
    const motion::Motion& motion_;
    double top_;
    double bottom_;
    double middle_;
};

bool stepItem(std::string_view label, bool checked = false, bool enabled = true) {
    const bool clicked = ImGui::MenuItem(Words(label).label().c_str(), nullptr, checked, enabled);
    mapItem(concat("menu/", label));
    return clicked;
}

} // namespace

std::string stepLabel(std::string_view name, const doc::SequenceStep& step) {
    const std::string called(name.empty() && step.waits() ? Words("Wait").shown : name);
    return concat(step.reverse ? concat(icon::rewind, " ") : "", called,
                  step.repeat > 1 ? concat(" ×", step.repeat) : "");
}

void paintStepBlocks(const Canvas& canvas, std::size_t row, Rgba color) {
    const std::shared_ptr<const editor::SolvedScene>& scene = canvas.editor.session.sharedScene();
    const motion::Motion& motion = *scene->motions[row];
    const Blocks& blocks = remembered(concat("blocks ", row), scene, [&] {
        return Blocks{editor::blocksOf(motion),
                      doc::stepNames(*motion.track->as<doc::Sequence>(), scene->document)};
    });
    const editor::TimelineLayout& layout = canvas.layout;
    const motion::Clock& clock = motion.clock();
    const double y = layout.topOf(row) + editor::TimelineLayout::stripY;
    // An entrance is fainter than the loop that follows it.
    const double looped = layout.xOf(clock.start + clock.loopFrom);
    canvas.box(layout.xOf(clock.start), y - 2, looped, y + 2, color.faded(0.45), 1);
    canvas.box(looped, y - 2, layout.xOf(clock.end()), y + 2, color, 1);
    mapPoint(concat("timeline/", motion.track->name, "/bar"),
             canvas.at(layout.xOf(clock.start + 0.13 * clock.duration), y));
    const BlockPainter painter(canvas, motion, layout.topOf(row));
    for (const StepBlock& block : blocks.all)
        painter.paint(block, blocks.names[block.step]);
}

void stepMenu(editor::Editor& editor, const TimeHandle& timeHandle) {
    const MenuSpacing spacing;
    editor::Session& session = editor.session;
    const std::shared_ptr<const editor::SolvedScene> scene = session.sharedScene();
    const motion::Motion* motion = scene->find(timeHandle.track);
    const auto* sequence = motion ? motion->track->as<doc::Sequence>() : nullptr;
    if (!sequence || timeHandle.index >= sequence->steps.size()) return;
    const editor::Handle handle{editor::Handle::Kind::Step, timeHandle.track, timeHandle.index};
    const doc::SequenceStep& step = sequence->steps[handle.index];
    const auto change = [&](const char* label, const std::function<void(doc::SequenceStep&)>& edit) {
        session.apply(label, [&](doc::Document& document) { edit(editor::editStep(document, handle)); });
    };
    const auto addWait = [&](std::size_t index) {
        const editor::Handle added{handle.kind, handle.owner, index};
        if (session.apply("Add wait", [&](doc::Document& document) {
                editor::insertStep(document, added, editor::makeStep(*scene, doc::Id::None));
            }))
            session.select(editor::Selection::of(added));
    };
    if (stepItem("Edit in Place", false, !step.waits()))
        editor::editStepInPlace(session, handle.owner, handle.index, timeHandle.time);
    ImGui::BeginDisabled(motion->track->locked);
    if (stepItem("Name the Step")) {
        session.select(editor::Selection::of(handle));
        context().namesStep = true;
    }
    if (stepItem("Reverse", step.reverse, !step.waits()))
        change("Reverse step", [](doc::SequenceStep& edited) { edited.reverse = !edited.reverse; });
    ImGui::Separator();
    for (const doc::Join join : {doc::Join::Move, doc::Join::Turn, doc::Join::Cut}) {
        if (stepItem(doc::choiceOf(join).label, step.join == join, !step.waits()))
            change("Change join", [&](doc::SequenceStep& edited) { edited.join = join; });
    }
    ImGui::Separator();
    if (stepItem("Wait Before")) addWait(handle.index);
    if (stepItem("Wait After")) addWait(handle.index + 1);
    const bool loopsHere =
        sequence->loop != Loop::Once &&
        doc::findStep(*sequence, sequence->loopFrom, scene->document).value_or(0) == handle.index;
    if (stepItem("Loop from This Step", loopsHere))
        session.apply("Change loop", [&](doc::Document& document) {
            editor::loopFromStep(document, loopsHere ? editor::Handle{handle.kind, handle.owner, 0} : handle);
            if (loopsHere) document.edit(handle.owner).as<doc::Sequence>()->loop = Loop::Once;
        });
    ImGui::EndDisabled();
    actionMenuItems(editor, {"", "edit.duplicate", "edit.delete"});
}

} // namespace arcline::ui
