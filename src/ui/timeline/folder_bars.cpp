// Folders on the timeline: one bar for each, and their rows among the names.
#include "base/text.hpp"
#include "editor/folders/folder_timing.hpp"
#include "ui/panels/list_rows.hpp"
#include "ui/panels/panels.hpp"
#include "ui/timeline/canvas.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using TimelineLine = editor::TimelineLayout::Line;

// A bracket over all its tracks. Folded, it also shows where each of them plays.
void paintFolderBar(const Canvas& canvas, const editor::TreeRow& row, double top) {
    const editor::Session& session = canvas.editor.session;
    const editor::TimelineLayout& layout = canvas.layout;
    const editor::FolderSummary& summary = rememberedSummary(session, row.folder);
    const bool selected = isSelected(session, row);
    canvas.box(0, top, layout.width, top + editor::TimelineLayout::rowHeight,
               selected ? tone::selected.faded(0.35) : tone::raised.faded(0.45));
    const std::optional<editor::TimeRange> bar = editor::barOf(session.scene(), summary.tracks);
    if (!bar) return;
    const auto& hover = canvas.editor.timeline.folderHover();
    const auto colorFor = [&](editor::TimeHandle::Kind kind) {
        const bool lit = hover && hover->folder == row.folder && hover->kind == kind;
        return colorOf(summary).towards(lit ? view::ink::white : tone::sunken,
                                        lit || summary.hidden ? 0.5 : 0);
    };
    const double left = layout.xOf(bar->from);
    const double right = layout.xOf(bar->to);
    canvas.box(left, top + 6, right, top + 12, colorFor(editor::TimeHandle::Kind::Bar));
    canvas.box(left - 1.5, top + 6, left + 1.5, top + 21, colorFor(editor::TimeHandle::Kind::Start), 1);
    canvas.box(right - 1.5, top + 6, right + 1.5, top + 21, colorFor(editor::TimeHandle::Kind::End), 1);
    const std::size_t step = summary.tracks.size() / 100 + 1; // More would only blot each other.
    for (std::size_t i = 0; canvas.editor.folders.isFolded(row.folder) && i < summary.tracks.size();
         i += step) {
        if (const auto own = editor::barOf(*session.scene().find(summary.tracks[i])))
            canvas.box(layout.xOf(own->from) + 1, top + 15, layout.xOf(own->to) - 1, top + 19,
                       view::colorOf(session.scene(), summary.tracks[i]).faded(0.5), 1);
    }
    for (const auto& [name, x] : {std::pair("/start", left), {"/bar", (left + right) / 2}, {"/end", right}})
        mapPoint(concat("timeline/folder/", row.folder, name), canvas.at(x, top + 12));
}

void dragAmongNames(editor::Editor& editor, const Canvas& canvas, const editor::Pointer& pointer) {
    const editor::TimelineLayout& layout = canvas.layout;
    if (pointer.position.x >= 0 || pointer.position.x < -canvas.namesWidth ||
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        return;
    const TimelineLine* under = layout.lineAt(pointer.position.y);
    const std::string folder = under ? under->shows->folder : "";
    if (!offerDrop(editor, folder)) return;
    for (const TimelineLine& line : layout.linesInView()) {
        if (const double top = layout.topOf(line); line.shows->isFolder() && line.shows->folder == folder)
            paintDropFrame(canvas.at(-canvas.namesWidth, top),
                           canvas.at(0, top + editor::TimelineLayout::rowHeight));
    }
}

void folderMenu(editor::Editor& editor, const editor::TreeRow* clicked) {
    if (clicked) {
        editor.session.select(reachOf(editor.session, *clicked));
        ImGui::OpenPopup("folder menu");
    }
    if (!ImGui::BeginPopup("folder menu")) return;
    drawContextMenu(editor);
    ImGui::EndPopup();
}

} // namespace

void paintFolderBars(const Canvas& canvas) {
    for (const TimelineLine& line : canvas.layout.linesInView()) {
        if (line.shows->isFolder()) paintFolderBar(canvas, *line.shows, canvas.layout.topOf(line));
    }
}

void drawFolderNames(editor::Editor& editor, const Canvas& canvas, const editor::Pointer& pointer) {
    using editor::TimelineLayout;
    const TimelineLayout& layout = canvas.layout;
    ImGui::PushClipRect(canvas.at(-canvas.namesWidth, TimelineLayout::rulerHeight),
                        canvas.at(0, TimelineLayout::rulerHeight + layout.rowsHeight), true);
    for (const TimelineLine& line : layout.linesInView()) {
        const editor::TreeRow& row = *line.shows;
        if (!row.isFolder()) continue;
        const float height = ImGui::GetFrameHeight();
        const ImVec2 corner = canvas.at(-canvas.namesWidth, layout.topOf(line));
        ImGui::SetCursorScreenPos(
            plus(corner, {0, std::round((px(TimelineLayout::rowHeight) - height) / 2)}));
        ImGui::PushID(concat("/", row.folder).c_str());
        if (drawFolderRow(editor, row, {px(canvas.namesWidth - 8), height}, "timeline/")) {
            const Modifiers& keys = context().input.modifiers;
            editor::Selection selection =
                keys.shift || keys.ctrl ? editor.session.selection() : editor::Selection{};
            toggleRow(editor.session, row, selection);
            editor.session.select(selection);
        }
        ImGui::PopID();
    }
    dragAmongNames(editor, canvas, pointer);
    ImGui::PopClipRect();
    const bool asked =
        pointer.over && !editor.timeline.dragging() && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    folderMenu(editor, asked ? layout.folderAt(pointer.position.y) : nullptr);
}

} // namespace arcline::ui
