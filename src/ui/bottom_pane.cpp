#include "document/text.hpp"
#include "editor/numbers.hpp"
#include "ui/inputs.hpp"
#include "ui/panels.hpp"

namespace arcline::ui {
namespace {

void timeField(editor::Editor& editor) {
    editor::Playback& playback = editor.playback;
    const double fps = editor.session.document().fps;
    const bool frames = editor.timeline.inFrames;
    std::string shown = frames ? concat(std::floor(playback.time * fps + 1e-6), "f")
                               : editor::withUnit(playback.time, doc::Unit::Seconds);
    if (textField("##time", shown, px(70))) {
        const std::optional<double> typed =
            editor::parseTyped(frames && parseNumber(shown) ? shown + "f" : shown, doc::Unit::Seconds, fps);
        if (typed && doc::anyNumber.holds(*typed))
            playback.time = *typed;
        else
            context().complaint =
                concat(inQuotes(shown), " is not a time. Type seconds as 1.5, or frames as 90f");
    }
    if (ImGui::IsItemActivated()) playback.playing = false;
    mapItem("field/playhead");
    tooltip("Playhead", "Type seconds as 1.5, or frames as 90f.");
}

void speedChooser(editor::Playback& playback) {
    constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
    constexpr auto names = std::to_array<doc::Choice>(
        {{"", "0.1×"}, {"", "0.25×"}, {"", "0.5×"}, {"", "1×"}, {"", "2×"}, {"", "4×"}});
    std::optional index = static_cast<std::size_t>(
        std::find(speeds.begin(), speeds.end() - 1, playback.speed) - speeds.begin());
    if (choiceField("playback speed", index, names, px(66))) playback.speed = speeds[index.value_or(0)];
    tooltip("Playback speed", "Of the preview only.");
}

void drawTransport(editor::Editor& editor) {
    for (const auto& [id, glyph] : {std::pair{"play.start", icon::rewind},
                                    {"play.back", icon::previous},
                                    {"play.toggle", editor.playback.playing ? icon::pause : icon::play},
                                    {"play.forward", icon::next},
                                    {"play.loop", icon::loop}}) {
        actionButton(editor, id, glyph);
        ImGui::SameLine(0, px(2));
    }
    ImGui::SameLine(0, px(8));
    timeField(editor);
    ImGui::SameLine();
    speedChooser(editor.playback);
    if (!editor.playback.range) return;
    ImGui::SameLine();
    actionButton(editor, "play.clearRange", icon::close);
}

} // namespace

void BottomPane::drawTabs(editor::Editor& editor) {
    const std::shared_ptr<const editor::Findings> findings = editor.findings();
    const std::size_t count = findings->size() + editor.files.warnings().size();
    const std::string problems = count == 0 ? "Problems" : concat("Problems  ", count);
    const Rgba color = std::ranges::any_of(*findings, &checks::Finding::isError) ? tone::problem
                       : count > 0                                               ? tone::warning
                                                                                 : tone::label;
    const float tools = tab_ == Tab::Timeline ? 2 * ImGui::GetFrameHeight() + sizeOf("Frames").x + px(34) : 0;
    alignRight(tools + sizeOf("TimelineTiming Sheet").x + sizeOf(problems).x + px(3 * 18 + 5));
    if (tab_ == Tab::Timeline) {
        if (tab("Frames", editor.timeline.inFrames)) editor::perform(editor::action("play.frames"), editor);
        tooltip("Frames", "Count in frames instead of seconds.");
        ImGui::SameLine(0, px(2));
        if (iconButton(icon::graphs, "Graphs", "The selected track's speed, height and acceleration.",
                       graphs_))
            graphs_ = !graphs_;
        ImGui::SameLine(0, px(2));
        if (iconButton(icon::fit, "Fit", "Show the whole scene.")) editor.timeline.fit();
        ImGui::SameLine(0, px(12));
    }
    if (tab("Timeline", tab_ == Tab::Timeline)) tab_ = Tab::Timeline;
    ImGui::SameLine(0, px(2));
    if (tab(problems, tab_ == Tab::Problems, color)) tab_ = Tab::Problems;
    ImGui::SameLine(0, px(2));
    if (tab("Timing Sheet", tab_ == Tab::Sheet)) tab_ = Tab::Sheet;
}

void BottomPane::draw(editor::Editor& editor, float namesWidth) {
    drawTransport(editor);
    drawTabs(editor);
    const float top = ImGui::GetCursorPosY() + px(2);
    const ImVec2 size(ImGui::GetWindowWidth(), std::max(ImGui::GetWindowHeight() - top, px(40)));
    ImGui::SetCursorPos({0, top});
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    if (tab_ == Tab::Timeline)
        compat::beginPaddedChild("timeline", size,
                                 ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    else
        compat::beginPaddedChild("list", size);
    ImGui::PopStyleColor();
    if (tab_ == Tab::Timeline)
        drawTimeline(editor, namesWidth, graphs_, menuGrip_);
    else if (tab_ == Tab::Problems)
        drawProblems(editor);
    else
        drawTimingSheet(editor);
    ImGui::EndChild();
}

} // namespace arcline::ui
