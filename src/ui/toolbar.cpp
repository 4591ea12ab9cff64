#include "document/text.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace arcline::ui {
namespace {

void divider() {
    ImGui::SameLine(0, px(6));
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        plus(top, px(0, 3)), plus(top, {px(1), ImGui::GetFrameHeight() - px(3)}), packed(tone::control));
    ImGui::SameLine(0, px(13));
}

void group(editor::Editor& editor, std::initializer_list<std::pair<std::string_view, const char*>> buttons) {
    for (const auto& button : buttons) {
        if (&button != buttons.begin()) ImGui::SameLine(0, px(2));
        actionButton(editor, button.first, button.second);
    }
}

} // namespace

void drawToolbar(editor::Editor& editor) {
    group(editor, {{"tool.move", icon::move},
                   {"tool.roll", icon::roll},
                   {"tool.draw", icon::pencil},
                   {"tool.append", icon::append}});
    divider();
    group(editor, {{"edit.undo", icon::undo}, {"edit.redo", icon::redo}});
    divider();
    group(editor, {{"view.perspective", nullptr},
                   {"view.top", nullptr},
                   {"view.front", nullptr},
                   {"view.side", nullptr},
                   {"view.frame", icon::frame}});
    divider();
    if (!beginDropDown("show", tab(concat("Show  ", icon::down), false))) return;
    {
        const MenuSpacing spacing;
        drawShowMenu(editor);
    }
    ImGui::EndPopup();
}

} // namespace arcline::ui
