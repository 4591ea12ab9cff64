#include "editor/tools/pen_tool.hpp"

#include "editor/tools/append_tool.hpp"

namespace arcline::editor {

PenTool::PenTool(Session& session) : session_(session) {
    const Handle& handle = session.selection().handle;
    const doc::Path* path = editablePath(session);
    if (path && !path->closed && handle.kind == Handle::Kind::Point &&
        handle.index + 1 == path->points.size())
        path_ = handle.owner;
}

Message PenTool::hint() const {
    return extended()
               ? "Click: a corner  ·  Drag: a smooth point  ·  Click the first point: close the path  ·  "
                 "Enter or Esc: finish"
               : "Click: a corner  ·  Drag: a smooth point  ·  Ctrl: snap  ·  Esc: cancel";
}

Tool::Banner PenTool::banner() const {
    return {"Click for a corner, drag for a curve. Enter finishes."};
}

const doc::Path* PenTool::extended() const {
    const doc::Path* path = editablePath(session_);
    return path && path->curve == doc::Curve::Cubic && session_.selection().primary() == path_ ? path
                                                                                               : nullptr;
}

std::unique_ptr<Gesture> PenTool::press(const GestureContext& context, const Spot& spot,
                                        const Pointer& pointer) {
    return beginPenPoint(context, extended() ? path_ : Id::None, spot, pointer);
}

std::unique_ptr<Tool> PenTool::click(const Hover& hover) {
    return hover.handle ? finishPathAt(session_, hover.handle->handle, 2) : nullptr;
}

void PenTool::gestureFinished() {
    path_ = session_.selection().primary();
}

} // namespace arcline::editor
