#pragma once

#include "editor/dialog.hpp"
#include "editor/session/session.hpp"
#include "editor/viewport/viewport.hpp"

namespace arcline::editor {

/// Sets the scale of scenery from two clicks and the distance between them.
class Ruler {
public:
    struct Needs {
        Session& session;
        Viewport& viewport;
        const Dialog& dialog;
        std::function<void()> askDistance;
    };
    explicit Ruler(const Needs& editor) : editor_(editor) {}
    /// Once a frame.
    void update();

    /// Takes two clicks, then has the dialog ask how far apart they are.
    void begin(Id row);
    /// The row that is being measured, if any.
    Id row() const { return row_; }
    /// The clicks so far.
    const std::vector<Vec3>& ends() const { return ends_; }
    /// Scales the row about the first click so that the two are this far apart. One undo step.
    void finish(double distance);

private:
    Needs editor_;
    Id row_ = Id::None;
    std::vector<Vec3> ends_;
};

} // namespace arcline::editor
