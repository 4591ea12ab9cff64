#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

class Recovery {
public:
    explicit Recovery(Editor&) {}
    /// Once a frame.
    void update() {}
};

} // namespace arcline::editor
