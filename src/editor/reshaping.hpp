#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

class Reshaping {
public:
    explicit Reshaping(Editor&) {}
    /// Once a frame.
    void update() {}
};

} // namespace arcline::editor
