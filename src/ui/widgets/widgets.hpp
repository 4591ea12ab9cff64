// Small pieces that every panel uses. Text is translated (see Words), and is never a format or an ImGui
// label.
#pragma once

#include "editor/actions/actions.hpp"
#include "ui/language/words.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"

namespace arcline::ui {

void text(Words words, Rgba color = tone::text);
void wrapped(Words words, Rgba color = tone::text);
/// As shown, with line breaks. Dear ImGui alone also breaks after a full stop, and so inside numbers.
std::string broken(Words words, float width);
void heading(Words words);
ImVec2 sizeOf(Words words);
/// `at` is the middle of the text's left edge. Text wider than `width` ends in an ellipsis.
void paintText(const ImVec2& at, Words words, Rgba color, float width = 1e9F);
/// The same on a plate, for a name that stands over the scene.
void paintTag(const ImVec2& at, Words words, Rgba color, float width);
/// Lines of text on a dark plate beside the mouse, above everything.
void paintReadout(Words words, Rgba color = tone::text);

/// The first of an action's shortcuts.
std::string_view firstShortcut(std::string_view shortcuts);

/// For the last item, after the mouse has rested on it.
void tooltip(Words title, Words help = {}, std::string_view shortcut = {});

/// A square, flat button. `name` identifies it, and is its tooltip's title.
bool iconButton(const char* glyph, Words name, Words help = {}, bool on = false, Rgba color = tone::label);
/// A flat button with words, lit when `on`.
bool tab(Words label, bool on, Rgba color = tone::label);
bool button(Words label, bool primary = false, float width = 0);
/// A full-width row of a list or a menu, with text that is the user's own.
bool listRow(int index, const char* glyph, std::string_view words, bool selected,
             Rgba glyphColor = tone::quiet, bool keepsPopupOpen = false);
/// The same for text that may be the interface's.
bool choiceRow(int index, const char* glyph, Words words, bool selected, Rgba glyphColor = tone::quiet,
               bool keepsPopupOpen = false);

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

} // namespace arcline::ui
