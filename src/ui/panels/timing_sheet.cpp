#include "base/text.hpp"
#include "editor/edits/volley.hpp"
#include "editor/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

void drawRow(editor::Editor& editor, const editor::SheetRow& row, int index) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (listRow(index, icon::launch, row.name, editor.session.selection().has(row.track),
                view::colorOf(editor.session.scene(), row.track))) {
        const Modifiers& modifiers = context().input.modifiers;
        editor::Selection selection =
            modifiers.ctrl || modifiers.shift ? editor.session.selection() : editor::Selection{};
        selection.toggle(row.track);
        editor.session.select(selection);
    }
    if (!row.solved) {
        ImGui::TableNextColumn();
        text("no solution", tone::problem);
        return;
    }
    for (const double seconds : {row.fire, row.impact - row.fire, row.impact}) {
        ImGui::TableNextColumn();
        text(editor::withUnit(seconds, doc::Unit::Seconds, 3));
    }
    ImGui::TableNextColumn();
    text(concat(row.frame));
}

} // namespace

void drawTimingSheet(editor::Editor& editor) {
    const std::vector<editor::SheetRow>& rows = remembered(
        "sheet", editor.session.sharedScene(), [&] { return editor::timingSheet(editor.session.scene()); });
    if (rows.empty()) {
        emptyPanel("No launches yet", "Add a launch to see when it fires and lands.");
        return;
    }
    const float width = std::min(ImGui::GetContentRegionAvail().x - px(140), px(680));
    if (ImGui::BeginTable("sheet", 5,
                          ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_PadOuterX,
                          {width, 0})) {
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn(Words("Launch").label().c_str(), ImGuiTableColumnFlags_WidthStretch, 1.7F);
        for (const char* title : {"Fire time", "Flight time", "Impact time", "Impact frame"})
            ImGui::TableSetupColumn(Words(title).label().c_str(), ImGuiTableColumnFlags_WidthStretch, 1);
        ImGui::TableHeadersRow();
        visibleRows(rows.size(), ImGui::GetFontSize() + 2 * ImGui::GetStyle().CellPadding.y,
                    [&](std::size_t row) { drawRow(editor, rows[row], static_cast<int>(row)); });
        ImGui::EndTable();
    }
    ImGui::SameLine(0, px(14));
    ImGui::BeginGroup();
    if (button("Copy as Table")) {
        editor.host.copyText(editor::asTable(rows));
        editor.notice = "Copied. Paste it into a spreadsheet.";
    }
    actionButton(editor, "edit.landTogether");
    ImGui::EndGroup();
}

} // namespace arcline::ui
