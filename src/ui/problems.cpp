#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/panels.hpp"

namespace arcline::ui {

void drawProblems(editor::Editor& editor) {
    const std::shared_ptr<const editor::Findings> findings = editor.findings();
    const std::shared_ptr<const editor::Scene> scene = editor.session.sharedScene();
    const std::vector<doc::Warning>& warnings = editor.files.warnings();
    if (findings->empty() && warnings.empty()) {
        wrapped("No problems. Tracks that hit an obstacle, pass a limit, start before 0 s or have no "
                "solution are listed here.",
                tone::quiet);
        return;
    }
    // A row grows to hold its whole message.
    const auto row = [](int index, bool error, const std::string& time, const std::string& message,
                        bool selected) {
        ImGui::PushID(index);
        const ImVec2 corner = ImGui::GetCursorPos();
        const float indent = px(84);
        const float width = ImGui::GetContentRegionAvail().x - indent;
        const float height = ImGui::CalcTextSize(broken(message, width).c_str(), nullptr, false, width).y;
        const bool clicked = ImGui::Selectable("##finding", selected, 0, {0, height});
        mapItem("problem/" + std::to_string(index));
        ImGui::PopID();
        ImGui::SetCursorPos(corner);
        text(error ? icon::error : icon::warning, error ? tone::problem : tone::warning);
        ImGui::SameLine(corner.x + px(24));
        text(time, tone::quiet);
        ImGui::SameLine(corner.x + indent);
        wrapped(message);
        return clicked;
    };
    const MenuSpacing spacing;
    int index = 0;
    for (const checks::Finding& finding : *findings) {
        const bool current =
            editor.session.selection().primary() == finding.track && finding.time == editor.playback.time;
        if (row(index++, finding.isError(),
                finding.time ? editor::withUnit(*finding.time, doc::Unit::Seconds) : "",
                asSentence(finding.message), current))
            editor.goTo(finding);
        const motion::Motion* motion = scene->find(finding.track);
        if (!finding.isError() || !motion || !motion->status.fix) continue;
        ImGui::PushID(index);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(84));
        fixButton(editor.session, *motion);
        ImGui::PopID();
    }
    for (const doc::Warning& warning : warnings) {
        const doc::Track* track = scene->document.find(warning.track);
        if (row(index++, false, "", warning.error.message, false) && track)
            editor.session.select(editor::Selection::of(track->id));
    }
}

} // namespace arcline::ui
