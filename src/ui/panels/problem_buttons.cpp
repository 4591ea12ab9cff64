#include "ui/panels/problem_buttons.hpp"

#include "base/text.hpp"
#include "editor/edits/problem_fixes.hpp"
#include "editor/numbers.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

using FindingKind = checks::Finding::Kind;

// Whether it is a launch that flies through an obstacle or a mesh, and has an arc to change.
bool canClear(const editor::SolvedScene& scene, const checks::Finding& finding) {
    const motion::Motion* motion = scene.find(finding.track);
    return finding.kind == FindingKind::Collision && motion && motion->flightPath() &&
           !scene.find(finding.other);
}

std::vector<doc::Id> launchesHitting(const editor::Editor& editor, const std::string& name) {
    std::vector<doc::Id> launches;
    const std::shared_ptr<const editor::Findings> findings = editor.findings();
    for (const checks::Finding& finding : *findings) {
        if (finding.other == name && canClear(editor.session.scene(), finding) &&
            (launches.empty() || launches.back() != finding.track))
            launches.push_back(finding.track);
    }
    return launches;
}

void clearButtons(editor::Editor& editor, const checks::Finding& finding) {
    // One for all rows, and for as long as the editor runs.
    const bool pixels = context().lengths == editor::Lengths::Pixels;
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(pixels ? 2 : 1, pixels ? 16 : 0.5F);
    double margin = std::round(kept * 1e4) / 1e4;
    const std::vector<doc::Id> volley =
        remembered("volley", editor.findings(), [&] { return launchesHitting(editor, finding.other); });
    if (button("Clear It", true))
        editor::clearObstacle(editor.session, {finding.track}, finding.other, margin);
    tooltip("Clear It",
            "Changes the arc of the launch and its copies by the least that leaves this much room.");
    if (volley.size() > 1) {
        ImGui::SameLine();
        if (button(Message("Clear All {0}", volley.size()), true))
            editor::clearObstacle(editor.session, volley, finding.other, margin);
        tooltip("Clear It", Message("The same for every launch that hits {0}.", inQuotes(finding.other)));
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text("with room of", tone::label);
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(tone::control));
    if (numberField(margin, {"room", "Room", "The gap to leave.", doc::Unit::Length, {0, 1e6}}, px(80)))
        kept = static_cast<float>(margin);
    ImGui::PopStyleColor();
}

void shiftButton(editor::Session& session, const motion::Motion& motion) {
    const doc::Id track = motion.track->id;
    const doc::Id leader = editor::timingLeaderOf(session.scene(), track);
    const std::string seconds = measured(editor::earlinessOf(motion), doc::Unit::Seconds);
    if (button(leader == track ? Message("Shift It by {0}", seconds)
                               : Message("Shift It and {0} by {1}",
                                         inQuotes(session.document().find(leader)->name), seconds),
               true))
        editor::shiftToStart(session, track);
    mapItem("shift");
}

} // namespace

void mendingButtons(editor::Editor& editor, const checks::Finding& finding, float indent) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const motion::Motion* motion = scene->find(finding.track);
    const bool early = finding.kind == FindingKind::Early && motion;
    if (!early && !canClear(*scene, finding)) return;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
    if (early)
        shiftButton(editor.session, *motion);
    else
        clearButtons(editor, finding);
}

} // namespace arcline::ui
