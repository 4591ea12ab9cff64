#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/workspace.hpp"
#include "ui/channels/channel_canvas.hpp"
#include "ui/panels/panels.hpp"
#include "ui/timeline/presence.hpp"
#include "ui/timeline/step_blocks.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/submenu.hpp"

namespace arcline::ui {
namespace {

using editor::TimeHandle;
using Layout = editor::TimelineLayout;

void timeHandleMenu(editor::Editor& editor, const TimeHandle& timeHandle) {
    const MenuSpacing spacing;
    editor::Session& session = editor.session;
    const std::shared_ptr<const editor::SolvedScene> scene = session.sharedScene();
    const motion::Motion* motion = scene->find(timeHandle.track);
    if (!motion) return;
    const bool editable = !motion->track->locked;
    ImGui::BeginDisabled(!editable);
    if (timeHandle.kind == TimeHandle::Kind::Arrival || timeHandle.kind == TimeHandle::Kind::Departure) {
        const doc::Point& point = motion->track->as<doc::Path>()->points[timeHandle.index];
        const auto edit = [&](const char* label, const std::function<void(doc::Track&)>& change) {
            session.apply(label, [&](doc::Document& document) { change(document.edit(timeHandle.track)); });
        };
        const double brief = editor::roundStep(motion->clock().duration / 20);
        if (menuItem("Wait Here", point.wait == 0))
            edit("Add wait", [&](doc::Track& track) { editor::setWait(track, timeHandle.index, brief); });
        if (menuItem("Remove Wait", point.wait > 0))
            edit("Remove wait", [&](doc::Track& track) { editor::setWait(track, timeHandle.index, 0); });
        if (menuItem("Unpin Arrival", point.arrive.has_value()))
            edit("Unpin arrival",
                 [&](doc::Track& track) { track.as<doc::Path>()->points[timeHandle.index].arrive.reset(); });
        ImGui::Separator();
    }
    if (timeHandle.kind == TimeHandle::Kind::Marker && timeHandle.own) {
        if (menuItem("Delete Marker"))
            session.apply("Delete marker", [&](doc::Document& document) {
                editor::removeMarker(document, *scene, timeHandle.track,
                                     editor::ownMarkerIndex(*motion->track, timeHandle));
            });
    } else if (menuItem("Add Marker Here", motion->status.solved())) {
        editor::addMarker(session, timeHandle.track, timeHandle.time);
    }
    if (menuItem("Unlink Time", motion->track->anchor().linked())) {
        session.apply("Unlink time", [&](doc::Document& document) {
            editor::setAnchor(document.edit(timeHandle.track), motion->track->end.has_value(),
                              {roundTo(motion->anchor, 6)});
        });
    }
    presenceItem(session, *motion);
    ImGui::EndDisabled();
    if (menuItem("Loop This Track", motion->clock().duration > 0))
        editor.playback.range = editor::TimeRange{motion->clock().start, motion->timing().lastEnd()};
}

void rulerMenu(editor::Editor& editor, double time) {
    const MenuSpacing spacing;
    const editor::TimeRange range = editor.playback.range.value_or(editor::spanOf(editor.session.scene()));
    if (menuItem("Loop from Here", time < range.to))
        editor.playback.range = editor::TimeRange{time, range.to};
    if (menuItem("Loop to Here", time > range.from))
        editor.playback.range = editor::TimeRange{range.from, time};
    actionMenuItems(editor, {"play.clearRange", "", "play.frames"});
    if (menuItem("Show the Whole Scene")) editor.timeline.fit();
}

// For a handle or a row, or else for the time under the mouse.
void contextMenu(editor::Editor& editor, const editor::Pointer& pointer) {
    TimeHandle& timeHandle = stateWhileShown<TimeHandle>("menu grip");
    const Layout& layout = editor.timeline.layout;
    if (pointer.over && !editor.timeline.dragging() && !layout.laneAt(pointer.position.y) &&
        !layout.folderAt(pointer.position.y) && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        const motion::Motion* row = layout.rowAt(editor.session.scene(), pointer.position.y);
        const double fps = editor.session.document().fps;
        timeHandle = editor.timeline.hover().value_or(
            TimeHandle{TimeHandle::Kind::Bar, row ? row->track->id : doc::Id::None, 0, 0});
        if (timeHandle.kind == TimeHandle::Kind::Bar || timeHandle.isOnStep())
            timeHandle.time = pointer.position.x < 0
                                  ? editor.playback.time
                                  : std::round(layout.timeAt(pointer.position.x) * fps) / fps;
        if (const editor::Selection& selection = editor.session.selection(); row)
            editor.session.select(
                {selection.has(timeHandle.track) ? selection.items : std::vector{timeHandle.track}});
        if (timeHandle.isOnStep())
            editor.session.select(editor::Selection::of(
                editor::Handle{editor::Handle::Kind::Step, timeHandle.track, timeHandle.index}));
        ImGui::OpenPopup("grip");
    }
    if (!ImGui::BeginPopup("grip")) return;
    if (timeHandle.track == doc::Id::None)
        rulerMenu(editor, timeHandle.time);
    else if (timeHandle.isOnStep())
        stepMenu(editor, timeHandle);
    else
        timeHandleMenu(editor, timeHandle);
    if (timeHandle.track != doc::Id::None && timeHandle.kind == TimeHandle::Kind::Bar) {
        ImGui::Separator();
        drawContextMenu(editor);
    }
    ImGui::EndPopup();
}

// Of the selected track's row and lanes, which the graphs must leave room for.
double selectedHeight(const editor::Editor& editor) {
    const motion::Motion* motion = editor.session.selectedMotion();
    const bool open = motion && editor.timeline.lanes.isOpen(motion->track->id);
    return Layout::rowHeight +
           (open ? static_cast<double>(motion->track->channels.size()) * Layout::laneHeight : 0);
}

Message describe(const TimeHandle& timeHandle) {
    const std::string time = editor::withUnit(timeHandle.time, doc::Unit::Seconds);
    if (timeHandle.kind == TimeHandle::Kind::Arrival)
        return Message(timeHandle.own ? "Point {0}, pinned  ·  {1}" : "Point {0}  ·  {1}", timeHandle.index,
                       time);
    if (timeHandle.kind == TimeHandle::Kind::Departure)
        return Message("Leaves point {0}  ·  {1}", timeHandle.index, time);
    return timeHandle.kind == TimeHandle::Kind::Bar || timeHandle.isOnStep()
               ? ""
               : Message("{0}  ·  {1}", markerName(timeHandle.name).shown, time);
}

} // namespace

editor::Pointer pointerOnCanvas(float namesWidth) {
    const ImVec2 size = ImGui::GetWindowSize();
    ImGui::SetCursorPos({0, 0});
    ImGui::BeginGroup();
    ImGui::Dummy({namesWidth, size.y});
    ImGui::SameLine(0, 0);
    ImGui::InvisibleButton("canvas", {std::max(size.x - namesWidth, 1.0F), size.y},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    ImGui::EndGroup();
    editor::Pointer pointer = pointerOnItem(plus(ImGui::GetWindowPos(), {namesWidth, 0}));
    pointer.scroll = context().input.scroll; // It scrolls as the other lists do.
    return pointer;
}

void drawTimeline(editor::Editor& editor, Form& form, float namesWidth) {
    editor::Timeline& timeline = editor.timeline;
    Layout& layout = timeline.layout;
    const double scale = context().scale;
    const ImVec2 size = ImGui::GetWindowSize();
    const double height = size.y / scale;
    const double below = height - Layout::rulerHeight;
    // The graphs take what the rows leave, but no less than they need to be read.
    const double rows = layout.height() + 4;
    const double graphsHeight = editor.workspace->layout.graphs && below > 84 + selectedHeight(editor)
                                    ? std::clamp(below - rows, 78.0, std::max(0.5 * below, 78.0))
                                    : 0;
    layout.width = (size.x - namesWidth) / scale;
    layout.rowsHeight = below - graphsHeight;

    const ImVec2 corner = plus(ImGui::GetWindowPos(), {namesWidth, 0});
    arrangeGraphs(editor, height - graphsHeight, graphsHeight);
    const editor::Pointer pointer = pointerOnCanvas(namesWidth);
    editor::Pointer free = pointer;
    free.over = pointer.over && !useEye(editor, pointer);
    timeline.update(free);
    const std::optional<TimeHandle>& hover = timeline.hover();
    if (free.over || timeline.dragging()) context().hint = timeline.hint();
    if (hover && hover->kind != TimeHandle::Kind::Bar && hover->kind != TimeHandle::Kind::Step)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (const auto& grip = timeline.folderHover(); grip && grip->kind != TimeHandle::Kind::Bar)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (timeline.speeds.hover()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    paintReadout(timeline.dragging() ? timeline.readout() : hover ? describe(*hover) : "");
    contextMenu(editor, pointer);

    const Canvas canvas{editor, layout, corner, namesWidth / scale, height};
    canvas.list.PushClipRect(ImGui::GetWindowPos(), plus(ImGui::GetWindowPos(), size));
    paintRuler(canvas);
    paintRows(canvas);
    paintPresence(canvas, pointer);
    paintLanes(canvas);
    const bool hintForGraphs = !editor.session.selectedMotion(); // The playhead must not strike it through.
    if (hintForGraphs) paintPlayhead(canvas);
    if (graphsHeight > 0) paintGraphs(canvas, height - graphsHeight);
    if (!hintForGraphs) paintPlayhead(canvas);
    canvas.list.PopClipRect();
    drawLaneControls(editor, form, canvas, pointer);
    drawFolderNames(editor, canvas, pointer);
}

} // namespace arcline::ui
