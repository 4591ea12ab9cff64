#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

class Pins {
public:
    explicit Pins(Editor&) {}
    /// Once a frame.
    void update() {}
};

} // namespace arcline::editor
