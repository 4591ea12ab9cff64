#include "editor/actions/keymap.hpp"

#include "base/text.hpp"
#include "editor/actions/actions.hpp"

namespace arcline::editor {
namespace {

using StyleKeys = std::pair<std::string_view, std::string_view>;

constexpr auto keyStyleNames = std::to_array<std::string_view>({"arcline", "unity", "blender"});

// Only where they differ from the table. An action whose key is taken here gets another.
constexpr auto unityKeys = std::to_array<StyleKeys>({{"tool.scale", "R"},
                                                     {"transform.rotate", "Alt+R"},
                                                     {"play.toggle", "Ctrl+P, Space"},
                                                     {"play.forward", "Period, Ctrl+Alt+P"},
                                                     {"edit.lock", "L"},
                                                     {"play.loop", "Shift+L"},
                                                     {"edit.group", "Ctrl+Shift+G, Shift+G"},
                                                     {"select.none", "Shift+D, Alt+A"},
                                                     {"add.key", "K"},
                                                     {"path.split", "Shift+K"},
                                                     {"play.previousKey", "Alt+Comma"},
                                                     {"play.nextKey", "Alt+Period"},
                                                     {"play.start", "Shift+Comma, Home"},
                                                     {"play.end", "Shift+Period, End"}});
constexpr auto blenderKeys = std::to_array<StyleKeys>({{"edit.selectAll", "A"},
                                                       {"tool.append", "E"},
                                                       {"tool.rotate", "Alt+R"},
                                                       {"edit.delete", "X, Delete"},
                                                       {"edit.duplicate", "Shift+D"},
                                                       {"edit.redo", "Ctrl+Shift+Z"},
                                                       {"help.palette", "F3, Ctrl+K"},
                                                       {"path.join", "Ctrl+J"},
                                                       {"add.key", "I"},
                                                       {"edit.insertPoint", "Ctrl+R"},
                                                       {"view.frame", "NumpadPeriod, F"},
                                                       {"view.frameAll", "Home, Shift+F"},
                                                       {"view.perspective", "Numpad5, 1"},
                                                       {"view.top", "Numpad7, 2"},
                                                       {"view.front", "Numpad1, 3"},
                                                       {"view.side", "Numpad3, 4"},
                                                       {"view.through", "Numpad0, 5"},
                                                       {"play.back", "Left"},
                                                       {"play.forward", "Right"},
                                                       {"play.start", "Shift+Left"},
                                                       {"play.end", "Shift+Right"},
                                                       {"play.previousKey", "Down"},
                                                       {"play.nextKey", "Up"},
                                                       {"nudge.left", "Ctrl+Left"},
                                                       {"nudge.right", "Ctrl+Right"},
                                                       {"nudge.up", "Ctrl+Up"},
                                                       {"nudge.down", "Ctrl+Down"},
                                                       {"nudge.farLeft", "Ctrl+Shift+Left"},
                                                       {"nudge.farRight", "Ctrl+Shift+Right"},
                                                       {"nudge.farUp", "Ctrl+Shift+Up"},
                                                       {"nudge.farDown", "Ctrl+Shift+Down"}});

std::optional<std::string_view> keysInStyle(KeyStyle style, const Action& action) {
    if (style == KeyStyle::Arcline) return std::nullopt;
    const std::span<const StyleKeys> keys =
        style == KeyStyle::Unity ? std::span<const StyleKeys>(unityKeys) : blenderKeys;
    const auto found = std::ranges::find(keys, action.id, &StyleKeys::first);
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string_view> chordsIn(std::string_view keys) {
    std::vector<std::string_view> chords;
    while (!keys.empty()) {
        chords.push_back(keys.substr(0, keys.find(", ")));
        keys.remove_prefix(std::min(chords.back().size() + 2, keys.size()));
    }
    return chords;
}

} // namespace

void Keymap::resolve() {
    const std::span<const Action> all = allActions();
    keys_.assign(all.size(), "");
    actions_.clear();
    const auto give = [&](std::size_t index, std::string_view keys, bool onlyFixed = false) {
        for (const std::string_view chord : chordsIn(keys)) {
            if (!(onlyFixed && canBind(chord)) && actions_.emplace(chord, &all[index]).second)
                keys_[index] += concat(keys_[index].empty() ? "" : ", ", chord);
        }
    };
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const auto own = own_.find(all[i].id); own != own_.end()) give(i, own->second);
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!isRebound(all[i])) give(i, keysInStyle(style_, all[i]).value_or(""));
    }
    for (std::size_t i = 0; i < all.size(); ++i)
        give(i, all[i].shortcut, isRebound(all[i]) || keysInStyle(style_, all[i]));
}

void Keymap::setStyle(KeyStyle style) {
    style_ = style;
    resolve();
}

const std::string& Keymap::keysOf(const Action& action) const {
    return keys_.at(static_cast<std::size_t>(&action - allActions().data()));
}

const Action* Keymap::actionFor(std::string_view chord) const {
    const auto found = actions_.find(chord);
    return found == actions_.end() ? nullptr : found->second;
}

bool Keymap::canBind(std::string_view chord) {
    return !chord.ends_with("Escape") && chord != "Enter" && chord.find(',') == std::string_view::npos;
}

void Keymap::release(std::string_view chord) {
    for (auto& [id, own] : own_) {
        if (own == chord) own.clear();
    }
}

void Keymap::bind(const Action& action, std::string_view chord) {
    if (!canBind(chord)) return;
    release(chord);
    own_[std::string(action.id)] = chord;
    resolve();
}

void Keymap::restore(const Action& action) {
    own_.erase(std::string(action.id));
    for (const std::string_view chord : chordsIn(keysInStyle(style_, action).value_or(action.shortcut)))
        release(chord);
    resolve();
}

bool Keymap::isRebound(const Action& action) const {
    return own_.contains(action.id);
}

Json Keymap::toJson() const {
    Json json = Json::object();
    json.add("style", Json::of(keyStyleNames[static_cast<std::size_t>(style_)]));
    for (const auto& [id, chord] : own_)
        json.add(id, Json::of(chord));
    return json;
}

Keymap Keymap::of(const Json& json) {
    Keymap keymap;
    for (std::size_t i = 0; i < keyStyleNames.size(); ++i) {
        if (json["style"].text == keyStyleNames[i]) keymap.style_ = static_cast<KeyStyle>(i);
    }
    for (const Json& member : json.items) {
        if (member.key != "style" && member.is(Json::Kind::String) && canBind(member.text))
            keymap.own_[member.key] = member.text;
    }
    keymap.resolve();
    return keymap;
}

} // namespace arcline::editor
