#include "editor/tools/append_tool.hpp"

#include "editor/edits/path_edits.hpp"
#include "editor/tools/move_tool.hpp"

namespace arcline::editor {

bool AppendTool::hasWork() const {
    return extended() != nullptr;
}

Message AppendTool::hint() const {
    return "Click: add a point  ·  Click the first point: close the path  ·  Ctrl: snap  ·  Enter or "
           "Esc: finish";
}

Tool::Banner AppendTool::banner() const {
    return {"Click to add points. Enter finishes."};
}

const doc::Path* AppendTool::extended() const {
    return editablePath(session_);
}

std::unique_ptr<Tool> AppendTool::click(const Hover& hover) {
    if (hover.handle) return finishPathAt(session_, hover.handle->handle, 3);
    // A first point that is tied hangs beside its anchor, but a click on that means it too.
    if (const doc::Place* first = extended()->tieOf(0);
        first && hover.newPoint && hover.newPoint->anchor == first->track && extended()->points.size() >= 3)
        return finishPathAt(session_, {Handle::Kind::Point, session_.selection().primary(), 0}, 3);
    if (hover.newPoint) addWaypoint(session_, session_.selection().primary(), *hover.newPoint);
    return nullptr;
}

std::unique_ptr<Tool> finishPathAt(Session& session, const Handle& point, std::size_t enough) {
    const doc::Path* path = editablePath(session);
    if (point.index == 0 && path && path->points.size() >= enough)
        session.apply("Close path",
                      [&](doc::Document& document) { setClosed(document.edit(point.owner), true); });
    return std::make_unique<MoveTool>();
}

} // namespace arcline::editor
