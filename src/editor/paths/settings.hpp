// Short ways to declare an operation's settings.
#pragma once

#include "editor/paths/reshaping.hpp"

namespace arcline::editor::setting {

inline Setting number(const doc::FieldInfo& info, double value, double least, double most) {
    return {Setting::Kind::Number, info, value, least, most};
}
/// A length whose slider spans a factor of `span` to each side of its first value.
inline Setting length(std::string_view key, std::string_view label, std::string_view help, double value,
                      double span = 10) {
    return number({key, label, help, doc::Unit::Length, {1e-6}}, value, std::max(value / span, 1e-6),
                  value * span);
}
inline Setting toggle(const doc::FieldInfo& info, bool on) {
    return {Setting::Kind::Switch, info, on ? 1.0 : 0.0};
}
inline Setting choice(const doc::FieldInfo& info, std::span<const doc::Choice> choices, std::size_t index) {
    return {
        .kind = Setting::Kind::Choice, .info = info, .value = static_cast<double>(index), .choices = choices};
}
inline Setting onlyIf(Setting setting, std::string_view key, double value) {
    setting.needs = key;
    setting.needed = value;
    return setting;
}

} // namespace arcline::editor::setting
