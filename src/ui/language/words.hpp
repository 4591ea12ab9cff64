#pragma once

#include "ui/context.hpp"

namespace arcline::ui {

/// Text on its way to a widget. A message or a string becomes one by being translated, the string as a whole.
/// Like a string view, it is for passing and not for keeping.
struct Words {
    std::string_view original; ///< For ids and the map, which are the same in every language.
    std::string_view shown;

    Words() = default;
    template <std::convertible_to<std::string_view> Text>
    Words(const Text& english) // NOLINT(google-explicit-constructor)
        : original(english), shown(context().language.translated(original)) {}

    Words(const Message& message) // NOLINT(google-explicit-constructor)
        : original(message.english()), shown(context().language.worded(message)) {}

    bool empty() const { return shown.empty(); }
    /// For one of Dear ImGui's own widgets.
    std::string label() const { return std::string(shown).append("###").append(original); }
};

/// For the user's own text, such as a name or a path, and for keys and what has been translated already.
inline Words verbatim(std::string_view text) {
    Words words;
    words.original = words.shown = text;
    return words;
}

/// The two that every track has are the interface's words, and the rest are the user's.
inline Words markerName(std::string_view name) {
    return name == "start" || name == "end" ? Words(name) : verbatim(name);
}

} // namespace arcline::ui
