#include "ui/widgets/shown_keys.hpp"

#include "editor/workspace.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {
namespace {

std::string shownKey(std::string_view key) {
    constexpr auto names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"Space", "Space"},
                                                                      {"Enter", "Enter"},
                                                                      {"Backspace", "Backspace"},
                                                                      {"Comma", "Comma"},
                                                                      {"Period", "Period"},
                                                                      {"Left", "Left Arrow"},
                                                                      {"Right", "Right Arrow"},
                                                                      {"Up", "Up Arrow"},
                                                                      {"Down", "Down Arrow"},
                                                                      {"PageUp", "Page Up"},
                                                                      {"PageDown", "Page Down"}});
    if (key.starts_with("Numpad"))
        return std::string(Words(Message("Numpad {0}", shownKey(key.substr(key.find("pad") + 3)))).shown);
    for (const auto& [spelt, name] : names) {
        if (spelt == key) return std::string(Words(name).shown);
    }
    return std::string(key);
}

} // namespace

std::string shownKeys(std::string_view keys) {
    std::string shown;
    while (!keys.empty()) {
        const std::size_t length = std::min(keys.find_first_of("+, "), keys.size());
        shown.append(shownKey(keys.substr(0, length))).append(keys.substr(length, 1));
        keys.remove_prefix(std::min(length + 1, keys.size()));
    }
    context().fonts.require(shown);
    return shown;
}

std::string keysFor(const editor::Editor& editor, const editor::Action& action) {
    return shownKeys(editor.workspace->preferences.keys.keysOf(action));
}

std::string firstKeyFor(const editor::Editor& editor, const editor::Action& action) {
    return shownKeys(firstShortcut(editor.workspace->preferences.keys.keysOf(action)));
}

Message withKeyFor(const editor::Editor& editor, std::string_view id, const char* format,
                   const Message& otherwise) {
    const std::string key = firstKeyFor(editor, editor::action(id));
    return key.empty() ? otherwise : Message(format, key);
}

} // namespace arcline::ui
