#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

class Imports {
public:
    explicit Imports(Editor&) {}
    /// Once a frame.
    void update() {}
};

} // namespace arcline::editor
