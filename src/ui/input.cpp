#include "ui/input.hpp"

#include "document/model/model.hpp"

namespace arcline::ui {

const Input& InputQueue::nextFrame(bool holdKeys) {
    input_.scroll = Vec2(0);
    input_.text.clear();
    input_.chord.clear();
    bool moved = false;
    bool switched = false; // A button or a key went down or up.
    const auto take =
        doc::Overloaded{[&](const event::Move& move) {
                            if (switched || input_.scroll != Vec2(0)) return false;
                            input_.mouse = move.position;
                            return moved = true;
                        },
                        [&](const event::Button& button) {
                            if (switched || moved)
                                return false; // What is clicked must have been hovered for a frame.
                            input_.buttons[button.button] = button.down;
                            return switched = true;
                        },
                        [&](const event::Scroll& scroll) {
                            if (!moved) input_.scroll += scroll.notches;
                            return !moved;
                        },
                        [&](const event::Key& key) {
                            if (switched || !input_.text.empty() || (holdKeys && key.down)) return false;
                            const auto [ctrl, shift, alt] = input_.modifiers;
                            if (key.down)
                                input_.held.insert(key.name);
                            else
                                input_.held.erase(key.name);
                            if (key.down)
                                input_.chord = std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") +
                                               (shift ? "Shift+" : "") + key.name;
                            input_.repeated = key.repeat;
                            return switched = true;
                        },
                        [&](const event::Text& text) {
                            if (!holdKeys) input_.text += text.character;
                            return !holdKeys;
                        },
                        [&](const Modifiers& modifiers) {
                            if (switched || input_.scroll != Vec2(0) || !input_.text.empty()) return false;
                            input_.modifiers = modifiers;
                            return true;
                        }};
    while (!waiting_.empty() && std::visit(take, waiting_.front()))
        waiting_.pop_front();
    return input_;
}

} // namespace arcline::ui
