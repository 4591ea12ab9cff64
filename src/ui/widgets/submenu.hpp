#pragma once

#include "base/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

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
