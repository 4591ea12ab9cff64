#include "ui/panels/playtest_bar.hpp"

#include "base/text.hpp"
#include "editor/numbers.hpp"
#include "editor/playtest/playtest.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {
namespace {

Message scoreOf(const editor::Editor& editor, const editor::Run& run) {
    const editor::Playtest& playtest = *editor.playtest;
    const Message hero = inQuotes(editor.session.document().find(run.hero.id)->name);
    if (playtest.waitsForMouse()) return Message("Move the mouse into the view to play as {0}.", hero);
    if (run.threats.empty() && playtest.running())
        return Message("Nothing goes for {0}. Make it a shot's target, or list what it must not hit.", hero);
    return Message::joined({Message::plural("{0} hit", "{0} hits", run.hits.size()),
                            playtest.running() ? Message("{0} in flight", run.frames.back().inFlight)
                                               : Message("up to {0} in flight", run.mostInFlight),
                            Message::verbatim(concat(editor::fixedNumber(run.seconds(), 1), " s"))},
                           "  ·  ");
}

} // namespace

std::optional<PlaytestBar> drawPlaytestBar(editor::Editor& editor) {
    editor::Playtest& playtest = *editor.playtest;
    const editor::Run* run = playtest.run();
    if (!run || !editor.session.document().find(run->hero.id)) return std::nullopt;
    const Message score = scoreOf(editor, *run);
    const char* keep = "Keep the Run";
    const char* again = "Play Again";
    const float side = ImGui::GetFrameHeight();
    const float keepWidth = sizeOf(keep).x + px(20);
    const float againWidth = sizeOf(again).x + px(20);
    const float buttons = playtest.running() ? 0 : keepWidth + againWidth + side + px(16);
    const float width = sizeOf(score).x + buttons + px(24);
    const ImVec2 corner =
        plus(ImGui::GetWindowPos(), {std::round((ImGui::GetWindowWidth() - width) / 2), px(8)});
    const ImVec2 end = plus(corner, {width, side + px(10)});
    ImGui::GetWindowDrawList()->AddRectFilled(corner, end, packed(tone::raised.faded(0.95)), px(6));
    paintText(plus(corner, {px(12), side / 2 + px(5)}), score, tone::text);
    mapPoint("playtest/top left", corner);
    mapPoint("playtest/bottom right", end);
    if (playtest.running()) return PlaytestBar{corner, end};

    ImGui::SetCursorScreenPos({end.x - buttons, corner.y + px(5)});
    if (button(keep, true, keepWidth)) editor::perform(editor::action("playtest.keep"), editor);
    mapItem("playtest/keep");
    ImGui::SameLine(0, px(4));
    if (button(again, false, againWidth) && playtest.run()) {
        editor.session.select(editor::Selection::of(playtest.run()->hero.id));
        editor::perform(editor::action("playtest.toggle"), editor);
    }
    ImGui::SameLine(0, px(4));
    if (iconButton(icon::close, "Discard the Run") && !playtest.running()) playtest.dismiss();
    return PlaytestBar{corner, end, ImGui::IsMouseHoveringRect(corner, end)};
}

} // namespace arcline::ui
