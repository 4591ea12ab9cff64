#pragma once

#include "base/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

/// For what is no action.
inline bool menuItem(const char* label, bool enabled = true, bool checked = false) {
    const bool clicked = ImGui::MenuItem(Words(label).label().c_str(), nullptr, checked, enabled);
    mapItem(concat("menu/", label));
    return clicked;
}

/// A menu of the bar, or one within a menu. `items` draws what is in it.
template <class Items>
void menu(const char* label, Items items, bool enabled = true) {
    // A menu within a menu is a child window, and those have no outline elsewhere.
    ImGui::PushStyleVar(ImGuiStyleVar_ChildBorderSize, ImGui::GetStyle().PopupBorderSize);
    const bool open = ImGui::BeginMenu(Words(label).label().c_str(), enabled);
    ImGui::PopStyleVar();
    if (!open) {
        mapItem(concat("menu/", label));
        return;
    }
    {
        const MenuSpacing spacing;
        items();
    }
    ImGui::EndMenu();
}

} // namespace arcline::ui
