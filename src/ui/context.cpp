#include "ui/context.hpp"

namespace arcline::ui {

void mapPoint(std::string_view name, const ImVec2& point) {
    if (context().mapping) context().map[std::string(name)] = {point.x, point.y};
}

void mapItem(std::string_view name) {
    if (!context().mapping || !ImGui::IsItemVisible()) return;
    const ImVec2 both = plus(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    mapPoint(name, {both.x / 2, both.y / 2});
}

editor::Pointer pointerOnItem(const ImVec2& corner) {
    const Input& input = context().input;
    const auto axis = [&](std::string_view more, std::string_view less) {
        return (input.held.contains(more) ? 1 : 0) - (input.held.contains(less) ? 1 : 0);
    };
    return {.position = (input.mouse - Vec2(corner.x, corner.y)) / static_cast<double>(context().scale),
            .over = ImGui::IsItemHovered(),
            .left = input.buttons[0],
            .middle = input.buttons[2],
            .right = input.buttons[1],
            .doubleClick = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
            .ctrl = input.modifiers.ctrl,
            .shift = input.modifiers.shift,
            .alt = input.modifiers.alt,
            .scroll = context().viewScroll,
            .fly = Vec3(axis("D", "A"), axis("E", "Q"), axis("W", "S")),
            .seconds = context().seconds};
}

} // namespace arcline::ui
