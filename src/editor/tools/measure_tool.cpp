#include "editor/tools/measure_tool.hpp"

#include "editor/tools/move_tool.hpp"

namespace arcline::editor {

Message MeasureTool::hint() const {
    return ends_.empty() ? "Click one end of something whose length you know.  ·  Esc: cancel"
                         : "Click its other end.  ·  Esc: cancel";
}

Tool::Banner MeasureTool::banner() const {
    return {hint()};
}

std::unique_ptr<Tool> MeasureTool::click(const Hover& hover) {
    if (!hover.newPoint || (!ends_.empty() && hover.newPoint->position == ends_.front())) return nullptr;
    ends_.push_back(hover.newPoint->position);
    if (ends_.size() < 2) return nullptr;
    measured_();
    return std::make_unique<MoveTool>();
}

} // namespace arcline::editor
