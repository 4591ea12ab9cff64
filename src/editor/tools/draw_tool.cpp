#include "editor/tools/draw_tool.hpp"

#include "editor/tools/append_tool.hpp"

namespace arcline::editor {

Message DrawTool::hint() const {
    return "Click: start a new path  ·  Ctrl: snap  ·  Esc: cancel";
}

Tool::Banner DrawTool::banner() const {
    return {"Click to add points. Enter finishes."};
}

std::unique_ptr<Tool> DrawTool::click(const Hover& hover) {
    if (!hover.newPoint || !addWaypoint(session_, Id::None, *hover.newPoint)) return nullptr;
    return std::make_unique<AppendTool>(session_);
}

} // namespace arcline::editor
