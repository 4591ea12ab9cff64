#include "ui/panels/starters.hpp"

#include "base/text.hpp"
#include "ui/widgets/shown_keys.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

void drawStarters(editor::Editor& editor) {
    constexpr auto starters =
        std::to_array<std::pair<std::string_view, const char*>>({{"tool.draw", icon::path},
                                                                 {"tool.pen", icon::pencil},
                                                                 {"add.launch", icon::launch},
                                                                 {"add.parabola", icon::launch},
                                                                 {"add.emitter", icon::emitter},
                                                                 {"add.wall", icon::obstacle},
                                                                 {"scenery.add", icon::folder},
                                                                 {"file.template", icon::file}});
    ImGui::Dummy(px(0, 2));
    text("Begin with", tone::quiet);
    for (const auto& [id, glyph] : starters) {
        const editor::Action& action = editor::action(id);
        const ImVec2 size(ImGui::GetContentRegionAvail().x, px(26));
        const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(), size);
        mapItem(concat("start/", id));
        const bool on = action.checked && action.checked(editor);
        const ImVec2 left = plus(ImGui::GetItemRectMin(), {0, size.y / 2});
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(on                       ? tone::selected
                                                         : ImGui::IsItemHovered() ? tone::control
                                                                                  : tone::raised),
                                                  px(4));
        paintText(plus(left, px(8, 0)), glyph, tone::accent);
        paintText(plus(left, px(30, 0)), action.label, tone::text, size.x - px(34));
        tooltip(action.label, action.help, firstKeyFor(editor, action));
        if (clicked) editor::perform(action, editor);
    }
}

} // namespace arcline::ui
