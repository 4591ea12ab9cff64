#include "base/text.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/timeline/step_blocks.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/timeline/step_blocks.hpp"
#include "ui/widgets/lists.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using editor::Handle;

void complainOfItself(const Inspected& inspected, doc::Id track) {
    context().complaint = Message("{0} plays this sequence, so it cannot be one of its steps",
                                  inQuotes(inspected.scene.find(track)->track->name));
}

void selectedStepSection(const Inspected& inspected, const Handle& handle, std::string_view name) {
    using F = doc::Fields<doc::SequenceStep>;
    const Bound<doc::SequenceStep> step = inspected.body<doc::Sequence>().part(
        [index = handle.index](auto& owner) -> auto& { return owner.steps[index]; });
    const bool naming = std::exchange(context().namesStep, false);
    if (naming) ImGui::SetNextItemOpen(true);
    if (!section("Step", true, concat(handle.index + 1))) return;
    ImGui::PushID("step");
    if (step.value.waits()) {
        const FormulaSite formulas = step.site({F::wait.info.key});
        if (double seconds = step.value.wait.value_or(0); valueRow(seconds, F::wait.info))
            step.change(F::wait.info.label, [&](doc::SequenceStep& edited) { edited.wait = seconds; });
    } else if (doc::Id track = step.value.track;
               trackChooser(inspected, "plays", track, Row::of(F::track.info).width)) {
        if (editor::canPlay(inspected.scene, inspected.id(), track))
            step.form.change(Message(F::track.info.label),
                             [&](doc::Document& document) { editor::setStepTrack(document, handle, track); });
        else
            complainOfItself(inspected, track);
    }
    const float width = Row::of(F::name.info).width;
    if (naming) focusNextField();
    if (std::string typed(name); textField("##step", typed, width))
        step.form.change("Rename step", [&](doc::Document& document) {
            editor::renameStep(document, handle, std::string(trimmed(typed)));
        });
    mapItem("field/step name");
    step.row(F::repeat);
    step.row(F::blend);
    if (!step.value.waits()) {
        step.row(F::speed);
        step.row(F::reverse);
        step.row(F::join);
        if (button("Edit in Place"))
            editor::editStepInPlace(inspected.editor.session, handle.owner, handle.index,
                                    inspected.editor.playback.time);
    }
    ImGui::PopID();
}

void stepList(const Inspected& inspected, const doc::Sequence& sequence,
              std::span<const std::string_view> names) {
    editor::Session& session = inspected.editor.session;
    visibleRows(sequence.steps.size(), listPitch(), [&](std::size_t index) {
        const doc::SequenceStep& step = sequence.steps[index];
        const Handle handle{Handle::Kind::Step, inspected.id(), index};
        if (listRow(static_cast<int>(index),
                    step.waits() ? icon::pause : iconOf(*inspected.scene.find(step.track)->track),
                    stepLabel(names[index], step), session.selection().handle == handle,
                    view::colorOf(inspected.scene, step.track)))
            session.select(editor::Selection::of(handle));
    });
    const auto add = [&](doc::Id track) {
        const Handle added{Handle::Kind::Step, inspected.id(), sequence.steps.size()};
        if (session.apply("Add step", [&](doc::Document& document) {
                editor::insertStep(document, added, editor::makeStep(inspected.scene, track));
            }))
            session.select(editor::Selection::of(added));
    };
    if (button("Add Wait")) add(doc::Id::None);
    ImGui::SameLine();
    if (doc::Id track = doc::Id::None;
        trackChooser(inspected, "step", track, ImGui::GetContentRegionAvail().x, "Add a track…")) {
        if (editor::canPlay(inspected.scene, inspected.id(), track))
            add(track);
        else
            complainOfItself(inspected, track);
    }
}

void loopFromRow(const Inspected& inspected, const doc::Sequence& sequence,
                 std::span<const std::string_view> names) {
    const doc::FieldInfo& info = doc::Fields<doc::Sequence>::loopFrom.info;
    const std::size_t first =
        doc::findStep(sequence, sequence.loopFrom, inspected.scene.document).value_or(0);
    if (!beginChooser(info.key, verbatim(stepLabel(names[first], sequence.steps[first])),
                      Row::of(info).width))
        return;
    {
        const MenuSpacing spacing;
        visibleRows(names.size(), listPitch(), [&](std::size_t index) {
            if (listRow(static_cast<int>(index), nullptr, stepLabel(names[index], sequence.steps[index]),
                        index == first))
                inspected.track.form.change(Message(info.label), [&](doc::Document& document) {
                    editor::loopFromStep(document, {Handle::Kind::Step, inspected.id(), index});
                });
        });
    }
    ImGui::EndPopup();
}

} // namespace

void inspect(const Inspected& inspected, const doc::Sequence& sequence) {
    const std::vector<std::string_view> names = doc::stepNames(sequence, inspected.scene.document);
    if (const Handle handle = inspected.editor.session.selection().handle;
        inspected.alone() && handle.kind == Handle::Kind::Step && handle.index < names.size())
        selectedStepSection(inspected, handle, names[handle.index]);
    if (section("Sequence")) {
        inspected.body<doc::Sequence>().row(doc::Fields<doc::Sequence>::loop);
        if (inspected.alone() && sequence.loop != Loop::Once) loopFromRow(inspected, sequence, names);
        anchorRows(inspected);
        dotsRow(inspected);
        positionReadout(inspected);
    }
    if (inspected.alone() && section("Steps", true, concat(sequence.steps.size())))
        stepList(inspected, sequence, names);
}

} // namespace arcline::ui
