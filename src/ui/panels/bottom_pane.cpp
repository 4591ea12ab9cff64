#include "base/text.hpp"
#include "editor/channels/curve_editor.hpp"
#include "editor/workspace.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/shown_keys.hpp"

namespace arcline::ui {
namespace {

using editor::Tab;

void timeField(editor::Editor& editor) {
    editor::Playback& playback = editor.playback;
    const double fps = editor.session.document().fps;
    const bool frames = editor.timeline.inFrames;
    std::string shown = frames ? concat(std::floor(playback.time * fps + 1e-6), "f")
                               : editor::withUnit(playback.time, doc::Unit::Seconds);
    if (textField("##time", shown, px(70))) {
        // Where the ruler counts frames, so does a plain number.
        const Expected<editor::Adjustment> typed = editor::evaluateTyped(
            frames && parseNumber(shown) ? shown + "f" : shown, {doc::Unit::Seconds, fps});
        if (typed)
            playback.time =
                std::clamp(typed->of(playback.time), doc::anyNumber.lowest, doc::anyNumber.highest);
        else
            context().complaint = typed.error().message;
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

void drawTimelineTools(editor::Editor& editor) {
    if (tab("Frames", editor.timeline.inFrames)) editor::perform(editor::action("play.frames"), editor);
    tooltip("Frames", "Count in frames instead of seconds.");
    ImGui::SameLine(0, px(2));
    const bool curves = editor.workspace->layout.tab == Tab::Curves;
    if (curves && iconButton(icon::frame, "Frame Keys", "Fill the graph with the selected keys."))
        editor.curves->frameSelection();
    if (bool& graphs = editor.workspace->layout.graphs;
        !curves && iconButton(icon::graphs, "Graphs", "Graphs of the selected track's motion.", graphs))
        graphs = !graphs;
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::fit, "Fit", curves ? "Show the whole of the curves." : "Show the whole scene."))
        curves ? editor.curves->fit() : editor.timeline.fit();
    const ImVec2 corner = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x + px(4), ImGui::GetItemRectMin().y + px(3)},
                                              plus(corner, px(5, -3)), packed(tone::hover));
    ImGui::SameLine(0, px(10));
}

// Where the names do not fit, icons stand in for them. The open tab's name then comes before them all, so
// that no tab moves under the mouse.
void drawTabs(editor::Editor& editor) {
    constexpr auto tabs =
        std::to_array<std::pair<std::string_view, const char*>>({{"pane.timeline", "\uF0AE"},
                                                                 {"pane.curves", "\uF1FE"},
                                                                 {"pane.points", "\uF0CE"},
                                                                 {"pane.problems", icon::warning},
                                                                 {"pane.sheet", "\uF017"},
                                                                 {"pane.history", "\uF1DA"},
                                                                 {"pane.parameters", "\uF1DE"}});
    const std::shared_ptr<const editor::Findings> findings = editor.findings();
    const std::size_t count = findings->size() + editor.files.warnings().size();
    const bool anyError = remembered(
        "errors", findings, [&] { return std::ranges::any_of(*findings, &checks::Finding::isError); });
    const bool withTools = editor.workspace->layout.tab <= Tab::Curves;
    const float tools = 2 * ImGui::GetFrameHeight() + sizeOf("Frames").x + px(32);
    std::array<Message, tabs.size()> labels;
    const auto measure = [&](bool named) {
        float width = -px(2);
        for (std::size_t i = 0; i < tabs.size(); ++i) {
            labels[i] = Message(named ? editor::action(tabs[i].first).label : tabs[i].second);
            if (static_cast<Tab>(i) == Tab::Problems && count > 0)
                labels[i] = Message("{0}  {1}", labels[i], count);
            width += sizeOf(labels[i]).x + px(18) + px(2);
        }
        return width;
    };
    const float room = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetItemRectMax().x - px(16);
    const bool named = measure(true) + tools <= room;
    const float width = measure(named) + (withTools ? tools : 0);
    const Words open =
        editor::action(tabs[static_cast<std::size_t>(editor.workspace->layout.tab)].first).label;
    const float caption = sizeOf(open).x + px(12);
    const bool captioned = !named && width + caption <= room;
    alignRight(width + (captioned ? caption : 0));
    if (withTools) drawTimelineTools(editor);
    if (captioned) {
        paintText(plus(ImGui::GetCursorScreenPos(), {px(4), ImGui::GetFrameHeight() / 2}), open, tone::text);
        ImGui::Dummy({caption, ImGui::GetFrameHeight()});
        ImGui::SameLine(0, 0);
    }
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const editor::Action& action = editor::action(tabs[i].first);
        const bool warns = static_cast<Tab>(i) == Tab::Problems && count > 0;
        if (i > 0) ImGui::SameLine(0, px(2));
        if (tab(labels[i], action.checked(editor),
                !warns     ? tone::label
                : anyError ? tone::problem
                           : tone::warning))
            editor::perform(action, editor);
        mapItem(action.id);
        tooltip(action.label, action.help, keysFor(editor, action));
    }
}

} // namespace

void drawTransport(editor::Editor& editor) {
    for (const auto& [id, glyph] : {std::pair{"play.start", icon::rewind},
                                    {"play.back", icon::previous},
                                    {"play.toggle", editor.playback.playing ? icon::pause : icon::play},
                                    {"play.forward", icon::next},
                                    {"play.loop", icon::loop},
                                    {"playtest.toggle", icon::gamepad}}) {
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

void drawScrubber(editor::Editor& editor) {
    ImGui::SameLine(0, px(16));
    const float width = std::max(ImGui::GetContentRegionAvail().x - px(10), 1.0F);
    const ImVec2 left = plus(ImGui::GetCursorScreenPos(), {0, ImGui::GetFrameHeight() / 2});
    ImGui::InvisibleButton("scrubber", {width, ImGui::GetFrameHeight()});
    mapItem("scrubber");
    editor::Playback& playback = editor.playback;
    const editor::TimeRange span = playback.range.value_or(remembered(
        "span", editor.session.sharedScene(), [&] { return editor::spanOf(editor.session.scene()); }));
    if (ImGui::IsItemActive()) {
        playback.time = std::lerp(span.from, span.to,
                                  std::clamp<double>((ImGui::GetMousePos().x - left.x) / width, 0, 1));
        playback.step(0, editor.session.document().fps);
    }
    const double share = std::clamp((playback.time - span.from) / (span.to - span.from), 0.0, 1.0);
    const ImVec2 head = plus(left, {width * static_cast<float>(share), 0});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(left, plus(left, {width, 0}), packed(tone::control), px(4));
    list.AddLine(left, head, packed(tone::selected), px(4));
    list.AddCircleFilled(head, px(6), packed(tone::accent));
}

// The graphs have their room with nothing selected too, so that a click does not move the view.
float heightForTimeline(editor::Editor& editor) {
    using Layout = editor::TimelineLayout;
    constexpr double graphsHeight = 92;
    Layout& layout = editor.timeline.layout;
    if (editor.needsFraming) layout.arrange(editor.session.scene(), editor.folders);
    const double rows = std::max(layout.height(), Layout::rowHeight) + 4;
    return ImGui::GetFrameHeightWithSpacing() +
           px(10 + Layout::rulerHeight + rows + (editor.workspace->layout.graphs ? graphsHeight : 0));
}

void drawBottomPane(editor::Editor& editor, Form& form, float namesWidth) {
    if (std::exchange(context().madeParameter, false)) editor.workspace->layout.tab = Tab::Parameters;
    drawTransport(editor);
    drawTabs(editor);
    const Tab shown = editor.workspace->layout.tab;
    const float top = ImGui::GetCursorPosY() + px(2);
    const ImVec2 size(ImGui::GetWindowWidth(), std::max(ImGui::GetWindowHeight() - top, px(40)));
    ImGui::SetCursorPos({0, top});
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    compat::beginPaddedChild(
        concat("tab ", static_cast<int>(shown)).c_str(), size,
        shown <= Tab::Curves ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse : 0);
    ImGui::PopStyleColor();
    switch (shown) {
    case Tab::Timeline: drawTimeline(editor, form, namesWidth); break;
    case Tab::Curves: drawCurves(editor, form, namesWidth); break;
    case Tab::Points: drawPointsTable(editor, form); break;
    case Tab::Problems: drawProblems(editor); break;
    case Tab::Sheet: drawTimingSheet(editor); break;
    case Tab::History: drawHistory(editor); break;
    case Tab::Parameters: drawParameters(editor, form); break;
    }
    ImGui::EndChild();
}

} // namespace arcline::ui
