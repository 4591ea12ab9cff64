#pragma once

#include "editor/editor.hpp"

namespace arcline::editor {

class Level {
public:
    explicit Level(Editor&) {}
    /// Once a frame.
    void update() {}
};

} // namespace arcline::editor
