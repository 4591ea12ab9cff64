// Which keys run which actions: the table's own, under those of another program, under the user's.
#pragma once

#include "base/json.hpp"

#include <map>
#include <string>
#include <vector>

namespace arcline::editor {

struct Action;

enum class KeyStyle { Arcline, Unity, Blender };

/// No key ever belongs to two actions: one that a higher layer takes is lost to the lower.
class Keymap {
public:
    Keymap() { resolve(); }

    KeyStyle style() const { return style_; }
    void setStyle(KeyStyle style);

    /// As `Action::shortcut` spells them. The action must be one of `allActions`.
    const std::string& keysOf(const Action& action) const;
    /// Null if the key does nothing.
    const Action* actionFor(std::string_view chord) const;

    /// Esc and Enter end drags, tools and dialogs, whatever else is chosen.
    static bool canBind(std::string_view chord);
    /// Makes it the action's only key; an empty one leaves it none.
    void bind(const Action& action, std::string_view chord);
    /// Gives the action its style's keys again.
    void restore(const Action& action);
    bool isRebound(const Action& action) const;

    Json toJson() const;
    /// Leaves out what it cannot use.
    static Keymap of(const Json& json);

private:
    void resolve();
    void release(std::string_view chord);

    KeyStyle style_ = KeyStyle::Arcline;
    std::map<std::string, std::string, std::less<>> own_; // By the action's id.
    std::vector<std::string> keys_;                       // In the order of the actions.
    std::map<std::string, const Action*, std::less<>> actions_;
};

} // namespace arcline::editor
