// Widgets that edit one value. Each is true when the user has given it a new one.
#pragma once

#include "document/fields/choices.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

/// True once, when the typing is over: on Enter, Tab or a click elsewhere. Esc takes it back.
bool textField(const char* id, std::string& value, float width, const char* placeholder = "");

/// Follows the typing at once, and is true on Enter. Esc clears it.
bool searchField(std::string_view name, std::string& query, float width);

/// Gives the keyboard to the next field that is drawn.
void focusNextField();
/// Keeps what is typed waiting for the few frames that it takes a field to get the keyboard.
void holdKeys();

/// Shows the unit, changes when dragged sideways, and takes what editor::evaluateTyped does, or at a
/// FormulaSite a formula. What is no number or out of range is complained of. Emptying the field gives no
/// value, if `placeholder` says what that means. `part` is its place among the numbers of its key.
bool numberField(std::optional<double>& value, const doc::FieldInfo& info, float width,
                 const char* placeholder = nullptr, int decimals = 2, std::optional<std::size_t> part = {});
bool numberField(double& value, const doc::FieldInfo& info, float width, int decimals = 2,
                 std::optional<std::size_t> part = {});
/// Without the unit or a tooltip, for a vector or a table.
bool compactNumberField(std::optional<double>& value, const doc::FieldInfo& info, float width,
                        const char* placeholder = nullptr, std::optional<std::size_t> part = {});
/// In a 2D document it leaves out the axes that mean nothing there, unless they hold a value.
bool vectorField(Vec3& value, const doc::FieldInfo& info, float width);

/// "4.50 m" or "4.50 px", as suits the document.
std::string measured(double value, doc::Unit unit, int decimals = 2);
/// A vector's label with its unit, since its fields have no room for that.
Message labelWithUnit(const doc::FieldInfo& info);

bool checkbox(std::string_view id, bool& value);

/// Makes the last item a grip that changes a number when dragged sideways. `decimals` is 0 for whole numbers.
bool scrub(double& value, const doc::FieldInfo& info, int decimals = 2);

/// Looks like a combo box. End it with ImGui::EndPopup if this is true.
bool beginChooser(std::string_view id, Words shown, float width);
/// `none` is an extra first choice, for an optional value.
bool choiceField(std::string_view id, std::optional<std::size_t>& index, std::span<const doc::Choice> choices,
                 float width, const char* none = nullptr);

} // namespace arcline::ui
