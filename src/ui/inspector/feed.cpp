#include "motion/feed/feed.hpp"

#include "base/text.hpp"
#include "editor/edits/pasted_list.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/shown_keys.hpp"
#include "view/pen.hpp"

namespace arcline::ui {
namespace {

using FeedFields = doc::Fields<doc::Feed>;
using SourceFields = doc::Fields<doc::FeedSource>;

void scoreRows(const Inspected& inspected) {
    const auto& scores = inspected.editor.feedScores(inspected.id());
    const auto row = [&](std::string_view label, std::string_view help,
                         const std::function<std::string(std::size_t)>& cell) {
        readoutRow(label, cell(0), help);
        const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
        paintText({(ImGui::GetItemRectMin().x + labelWidth() + ImGui::GetItemRectMax().x) / 2, middle},
                  cell(1), tone::label);
    };
    const auto figure = [&](double motion::FeedScore::*member, doc::Unit unit) {
        return [&scores, member, unit](std::size_t method) {
            return scores[method] ? measured(*scores[method].*member, unit) : "–";
        };
    };
    row("", "", [](std::size_t method) { return std::string(doc::Choices<FeedMethod>::all[method].label); });
    row("Mean error", "From where the source really is at the same moment.",
        figure(&motion::FeedScore::meanError, doc::Unit::Length));
    row("Worst error", "From where the source really is at the same moment.",
        figure(&motion::FeedScore::worstError, doc::Unit::Length));
    row("Lag", "How far behind the source it plays.", figure(&motion::FeedScore::lag, doc::Unit::Seconds));
}

void fixRow(const Bound<doc::Feed>& feed, std::size_t index, bool selected) {
    const FormulaSite formulas = feed.site({"fixes", index, feed.value.fixes.size()}, "fix");
    FeedFix fix = feed.value.fixes[index];
    ImGui::PushID(static_cast<int>(index));
    bool changed = numberField(
        fix.time, {"fix time", "Time", "Seconds after the track's start.", doc::Unit::Seconds}, px(70));
    if (selected)
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            packed(tone::text), px(4));
    ImGui::SameLine();
    changed = vectorField(fix.position, {"fix", "Fix", "The reported position.", doc::Unit::Length},
                          ImGui::GetContentRegionAvail().x) ||
              changed;
    ImGui::PopID();
    if (!changed) return;
    feed.change("Move fix", [&](doc::Feed& edited) {
        edited.fixes[index] = fix;
        std::ranges::stable_sort(edited.fixes, {}, &FeedFix::time);
    });
}

// After the selected fix, halfway to the next; at the end, one interval on and as far again as the last step.
void addFix(const Inspected& inspected, const Bound<doc::Feed>& feed) {
    const std::vector<FeedFix>& fixes = feed.value.fixes;
    editor::Session& session = inspected.editor.session;
    const editor::Handle handle = session.selection().handle;
    const std::size_t at = handle.kind == editor::Handle::Kind::Fix ? handle.index + 1 : fixes.size();
    FeedFix fix{};
    if (at < fixes.size())
        fix = {(fixes[at - 1].time + fixes[at].time) / 2,
               (fixes[at - 1].position + fixes[at].position) / 2.0};
    else if (at > 0)
        fix = {fixes[at - 1].time + feed.value.interval,
               2.0 * fixes[at - 1].position - fixes[at > 1 ? at - 2 : 0].position};
    feed.change("Add fix", [&](doc::Feed& edited) {
        edited.fixes.insert(edited.fixes.begin() + static_cast<std::ptrdiff_t>(at),
                            {roundTo(fix.time, 6), editor::rounded(fix.position, 6)});
    });
    session.select(editor::Selection::of(editor::Handle{editor::Handle::Kind::Fix, inspected.id(), at}));
}

void tableRows(const Inspected& inspected, const Bound<doc::Feed>& feed) {
    const editor::Handle handle = inspected.editor.session.selection().handle;
    const float pitch = ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("fixes",
                      {0, pitch * static_cast<float>(std::min<std::size_t>(feed.value.fixes.size(), 6))});
    const bool onFix = handle.kind == editor::Handle::Kind::Fix;
    if (onFix && isNew("revealed", handle)) revealRow(handle.index, pitch);
    visibleRows(feed.value.fixes.size(), pitch,
                [&](std::size_t row) { fixRow(feed, row, onFix && handle.index == row); });
    ImGui::EndChild();
    if (button("Add Row")) addFix(inspected, feed);
    tooltip("Add Row", "Adds a fix after the selected one, or at the end.");
    ImGui::SameLine();
    const bool pasted = button("Paste Table");
    tooltip("Paste Table", "Replaces the fixes with rows of time, x, y and z from the clipboard.");
    ImGui::SameLine();
    actionButton(inspected.editor, "tool.record");
    if (!pasted) return;
    const char* table = ImGui::GetClipboardText();
    const Expected<std::vector<FeedFix>> fixes = editor::parseFixes(
        table ? table : "", inspected.scene.document, inspected.editor.viewport.camera.view);
    if (fixes)
        feed.change("Paste fixes", [&](doc::Feed& edited) { edited.fixes = *fixes; });
    else
        context().complaint = fixes.error().message;
}

void sourceRows(const Inspected& inspected, const Bound<doc::Feed>& feed) {
    doc::Id track = feed.value.source ? feed.value.source->track : doc::Id::None;
    if (trackChooser(
            inspected, "source", track,
            Row::of({"source", "Source", "A table of fixes, or another track seen through a poor link."})
                .width,
            "A table")) {
        if (!feed.value.source)
            inspected.editor.notice =
                withKeyFor(inspected.editor, "edit.undo",
                           "The track's reports replace the table. {0} brings the table back.",
                           "The track's reports replace the table.");
        feed.change("Source of fixes", [&](doc::Feed& edited) {
            if (track == doc::Id::None) {
                editor::bakeSource(edited, inspected.motion);
                return;
            }
            if (!edited.source) edited.source = doc::FeedSource{.latency = 0.2};
            edited.source->track = track;
            edited.fixes.clear();
        });
        return; // The rows below are of the kind that it no longer is.
    }
    if (!feed.value.source) {
        tableRows(inspected, feed);
        return;
    }
    const Bound<doc::FeedSource> source = feed.part([](auto& owner) -> auto& { return *owner.source; });
    for (const auto& field :
         {SourceFields::latency, SourceFields::jitter, SourceFields::loss, SourceFields::noise})
        source.row(field);
    source.row(SourceFields::seed);
    scoreRows(inspected);
}

void gaitRow(const Inspected& inspected) {
    const std::optional<motion::FeedState> state =
        motion::feedAt(inspected.motion, inspected.editor.playback.time);
    Row::of({"gait", "Gait now", "The trail has these colours, and is dashed where it is predicted."});
    for (const Gait gait : {Gait::Idle, Gait::Walk, Gait::Run}) {
        if (gait != Gait::Idle) ImGui::SameLine(0, px(2));
        tab(std::string(doc::choiceOf(gait).label), state && state->gait == gait, view::ink::ofGait(gait));
    }
}

} // namespace

void inspect(const Inspected& inspected, const doc::Feed& /*feed*/) {
    const Bound<doc::Feed> feed = inspected.body<doc::Feed>();
    if (inspected.alone() && section("Fixes", true, concat(motion::fixesOf(inspected.motion).size())))
        sourceRows(inspected, feed);
    if (!section("Smoothing")) return;
    feed.row(FeedFields::method);
    feed.row(FeedFields::interval);
    if (feed.value.method == FeedMethod::Buffered || feed.value.source) feed.row(FeedFields::delay);
    if (feed.value.method == FeedMethod::Chase) feed.row(FeedFields::predict);
    if (feed.value.method == FeedMethod::Chase && feed.value.predict) feed.row(FeedFields::predictLimit);
    for (const auto& field : {FeedFields::snapDistance, FeedFields::deadZone, FeedFields::timeout,
                              FeedFields::walkSpeed, FeedFields::runSpeed})
        feed.row(field);
    feed.row(FeedFields::faceTarget);
    anchorRows(inspected);
    if (inspected.alone()) gaitRow(inspected);
}

} // namespace arcline::ui
