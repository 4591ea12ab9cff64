#include "editor/tools/freehand_tool.hpp"

namespace arcline::editor {

Message FreehandTool::hint() const {
    return "Drag: draw a path  ·  Enter or Esc: finish";
}

Tool::Banner FreehandTool::banner() const {
    return {"Drag to draw a path. Enter finishes."};
}

std::unique_ptr<Gesture> FreehandTool::press(const GestureContext& context, const Spot& spot,
                                             const Pointer& pointer) {
    return beginStroke(context, spot, pointer);
}

} // namespace arcline::editor
