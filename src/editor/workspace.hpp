#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

class Workspace {
public:
    explicit Workspace(Editor&) {}
    /// Once a frame.
    void update() {}
};

} // namespace arcline::editor
