// Small pieces that every panel uses. Text is always drawn as it is: never as a format or an ImGui label.
#pragma once

#include "editor/actions.hpp"
#include "ui/context.hpp"
#include "ui/icons.hpp"
#include "ui/theme.hpp"

namespace arcline::ui {

void text(std::string_view words, Rgba color = tone::text);
void wrapped(std::string_view words, Rgba color = tone::text);
/// With line breaks at spaces. Dear ImGui alone also breaks after a full stop, and so inside numbers.
std::string broken(std::string_view words, float width);
void heading(std::string_view words);
ImVec2 sizeOf(std::string_view words);
/// `at` is the middle of the text's left edge. Text wider than `width` ends in an ellipsis.
void paintText(const ImVec2& at, std::string_view words, Rgba color, float width = 1e9F);
/// Lines of text on a dark plate beside the mouse, above everything.
void paintReadout(std::string_view words, Rgba color = tone::text);

/// For the last item, after the mouse has rested on it.
void tooltip(std::string_view title, std::string_view help = {}, std::string_view shortcut = {});

/// A square, flat button. `name` identifies it, and is its tooltip's title.
bool iconButton(const char* glyph, const std::string& name, std::string_view help = {}, bool on = false,
                Rgba color = tone::label);
/// A flat button with words, lit when `on`.
bool tab(const std::string& label, bool on, Rgba color = tone::label);
bool button(const std::string& label, bool primary = false, float width = 0);
/// A full-width row of a list or a menu, with text that is the user's own.
bool listRow(int index, const char* glyph, std::string_view words, bool selected,
             Rgba glyphColor = tone::quiet, bool keepsPopupOpen = false);

/// Without a glyph, the action's label is shown.
void actionButton(editor::Editor& editor, std::string_view id, const char* glyph = nullptr);
void actionMenuItem(editor::Editor& editor, std::string_view id);
/// An empty id is a separator.
void actionMenuItems(editor::Editor& editor, std::initializer_list<std::string_view> ids);

/// Every action whose id starts with `prefix`, in the table's order.
void actionMenuGroup(editor::Editor& editor, std::string_view prefix);

/// Sets the spacing of a menu's or a list's popup for as long as it lives.
class MenuSpacing {
public:
    MenuSpacing() { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(12, 7)); }
    MenuSpacing(const MenuSpacing&) = delete;
    MenuSpacing& operator=(const MenuSpacing&) = delete;
    ~MenuSpacing() { ImGui::PopStyleVar(); }
};
/// Opens the popup under the last item when `clicked`. End it with ImGui::EndPopup if this is true.
bool beginDropDown(const char* id, bool clicked);

/// Moves the cursor so that things of this width end at the right edge.
void alignRight(float width);
const char* iconOf(const doc::Track& track);
/// With a capital and a full stop.
std::string asSentence(std::string words);

} // namespace arcline::ui
