// Input from any source, a window or a test, cut into frames so that no click or key is lost between two.
#pragma once

#include "curves/vector.hpp"

#include <array>
#include <deque>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace arcline::ui {

struct Modifiers {
    bool ctrl = false; ///< Command on a Mac.
    bool shift = false;
    bool alt = false;
};

namespace event {
struct Move {
    Vec2 position; ///< In device pixels.
};
struct Button {
    std::size_t button; ///< Left, right, middle.
    bool down;
};
struct Scroll {
    Vec2 notches;
};
struct Key {
    std::string name; ///< As shortcuts spell it: "Z", "Delete", "F2".
    bool down;
    bool repeat = false;
};
struct Text {
    char32_t character;
};
} // namespace event

using Event = std::variant<event::Move, event::Button, event::Scroll, event::Key, event::Text, Modifiers>;

/// One frame's input.
struct Input {
    Vec2 mouse{-1e6};
    std::array<bool, 3> buttons{};
    Modifiers modifiers;
    std::set<std::string, std::less<>> held;
    Vec2 scroll{0};
    std::u32string text;
    std::string chord; ///< The key pressed in this frame with its modifiers, such as "Ctrl+Z"; or empty.
    bool repeated = false;
};

class InputQueue {
public:
    void push(Event event) { waiting_.push_back(std::move(event)); }
    bool empty() const { return waiting_.empty(); }
    /// Takes waiting events up to the first that would hide an earlier one.
    /// With `holdKeys` it also stops at a key press or at text.
    const Input& nextFrame(bool holdKeys = false);

private:
    std::deque<Event> waiting_;
    Input input_;
};

} // namespace arcline::ui
