#include "ui/inspector/guidance.hpp"

#include "editor/dialog.hpp"

namespace arcline::ui {

void nextSteps(const Inspected& inspected) {
    const doc::Track& track = inspected.track.value;
    const std::vector<std::string_view> ids =
        track.as<doc::Path>() ? std::vector<std::string_view>{"path.wait", "add.copies", "path.mirroredCopy"}
        : track.as<doc::Launch>() ? std::vector<std::string_view>{"add.volley", "add.copies"}
                                  : std::vector<std::string_view>{};
    for (const std::string_view& id : ids) {
        if (&id != ids.data()) ImGui::SameLine(0, px(3));
        actionButton(inspected.editor, id);
    }
}

void failureNotice(const Inspected& inspected) {
    const motion::Motion& motion = inspected.motion;
    const std::shared_ptr<const editor::Findings> findings = inspected.editor.findings();
    const auto miss = std::ranges::find_if(*findings, [&](const checks::Finding& finding) {
        return finding.kind == checks::Finding::Kind::Miss && finding.track == inspected.id();
    });
    const bool solved = motion.status.solved();
    const Rgba color = solved ? tone::warning : tone::problem;
    if ((solved && miss == findings->end()) || inspected.editor.dialog == editor::Dialog::Reshape) return;
    const ImVec2 foot = plus(ImGui::GetWindowPos(), {0, ImGui::GetWindowHeight()});
    ImGui::SetNextWindowPos(foot, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({ImGui::GetWindowWidth(), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 10));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(tone::sunken.towards(color, 0.12)));
    ImGui::Begin("failure", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    notice((solved ? miss->message : motion.status.reason).asSentence(), color);
    if (solved)
        remedyButton(inspected.editor.session, *miss);
    else
        fixButton(inspected.editor.session, motion);
    const float height = ImGui::GetWindowHeight();
    ImGui::End();
    ImGui::Dummy({0, height}); // The last rows can be scrolled out from under it.
}

} // namespace arcline::ui
