#include "ui/panels/panels.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {

void drawHistory(editor::Editor& editor) {
    editor::Session& session = editor.session;
    if (session.stepCount() == 1) {
        emptyPanel("Nothing has been changed yet",
                   "Each change will be listed here. Click one to go back to it.");
        return;
    }
    const MenuSpacing spacing;
    if (isNew("revealed", session.step()))
        revealRow(session.step(), listPitch(), 2 * ImGui::GetStyle().WindowPadding.y);
    visibleRows(session.stepCount(), listPitch(), [&](std::size_t step) {
        const ImVec2 left = plus(ImGui::GetCursorScreenPos(), {0, ImGui::GetFontSize() / 2});
        const bool undone = step > session.step();
        const bool clicked = listRow(static_cast<int>(step), nullptr, "", step == session.step());
        mapItem("step/" + std::to_string(step));
        if (ImGui::IsItemHovered()) context().hint = "Click: undo or redo as far as this step";
        const std::string number = step == 0 ? "" : std::to_string(step);
        const Rgba aside = step == session.step() ? tone::label : tone::quiet;
        paintText(plus(left, {px(36) - sizeOf(number).x, 0}), number, aside);
        paintText(plus(left, px(50, 0)), step == 0 ? "As opened" : session.stepLabel(step),
                  undone ? tone::quiet : tone::text);
        paintText(plus(left, px(260, 0)), verbatim(session.stepSubject(step)), aside);
        if (!clicked) return;
        editor.dropPress();
        session.goToStep(step);
    });
}

} // namespace arcline::ui
