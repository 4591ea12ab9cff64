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
    if (!ImGui::BeginMenu(Words(label).label().c_str(), enabled)) {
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
