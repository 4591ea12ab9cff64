#include "editor/edits/bank_shot.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/problem_buttons.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

// A row grows to hold its whole message.
bool messageRow(std::size_t index, bool error, const std::string& time, Words message, bool selected) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float indent = px(84);
    const float width = ImGui::GetContentRegionAvail().x - indent;
    const float height = ImGui::CalcTextSize(broken(message, width).c_str(), nullptr, false, width).y;
    const bool clicked = ImGui::Selectable("##finding", selected, 0, {0, height});
    mapItem("problem/" + std::to_string(index));
    ImGui::SetCursorPos(corner);
    text(error ? icon::error : icon::warning, error ? tone::problem : tone::warning);
    ImGui::SameLine(corner.x + px(24));
    text(time, tone::quiet);
    ImGui::SameLine(corner.x + indent);
    wrapped(message);
    return clicked;
}

void findingRow(editor::Editor& editor, const checks::Finding& finding, std::size_t index) {
    const bool current =
        editor.session.selection().primary() == finding.track && finding.time == editor.playback.time;
    if (messageRow(index, finding.isError(),
                   finding.time ? editor::withUnit(*finding.time, doc::Unit::Seconds) : "",
                   finding.message.asSentence(), current))
        editor.goTo(finding);
    if (finding.kind == checks::Finding::Kind::Scenery && !finding.other.empty()) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(84));
        locateButton(editor, finding.track);
    }
    if (finding.remedy) {
        ImGui::BeginGroup();
        ImGui::Indent(px(84));
        remedyButton(editor.session, finding);
        ImGui::EndGroup();
    }
    mendingButtons(editor, finding, px(84));
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const motion::Motion* motion = scene->find(finding.track);
    if (!finding.isError() || !motion || !(motion->status.fix || editor::lacksWall(*motion))) return;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(84));
    fixButton(editor.session, *motion);
}

void warningRow(editor::Session& session, const doc::Warning& warning, std::size_t index) {
    if (!messageRow(index, false, "", warning.error.message, false)) return;
    if (const doc::Track* track = session.document().find(warning.track))
        session.select(editor::Selection::of(track->id));
}

} // namespace

void drawProblems(editor::Editor& editor) {
    const std::shared_ptr<const editor::Findings> findings = editor.findings();
    const std::vector<doc::Warning>& warnings = editor.files.warnings();
    if (findings->empty() && warnings.empty()) {
        emptyPanel("No problems", "Tracks that hit an obstacle, pass a limit, start before 0 s or have no "
                                  "solution are listed here.");
        return;
    }
    const MenuSpacing spacing;
    visibleUnevenRows(findings->size() + warnings.size(), listPitch(), [&](std::size_t row) {
        ImGui::PushID(static_cast<int>(row));
        if (row < findings->size())
            findingRow(editor, (*findings)[row], row);
        else
            warningRow(editor.session, warnings[row - findings->size()], row);
        ImGui::PopID();
    });
}

} // namespace arcline::ui
