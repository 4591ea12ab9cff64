// The ease picker: a curve for every ease, which plays under the mouse, and the handles of a custom one. Each
// function is true when the user has chosen another ease.
#pragma once

#include "document/model/channels.hpp"

#include <optional>
#include <string_view>

namespace arcline::ui {

/// A picture of the ease, which opens the picker. `none` is an extra choice, for an optional value.
bool easeField(std::optional<doc::Ease>& ease, std::string_view id, float width, const char* none = nullptr);
/// The same for a channel's key, which can also hold.
bool easeField(doc::KeyEase& ease, std::string_view id, float width);
/// The picker itself, for a popup or a menu that is open. A choice closes that.
bool easePicker(doc::KeyEase& ease);

} // namespace arcline::ui
