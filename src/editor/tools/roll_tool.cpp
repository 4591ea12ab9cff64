#include "editor/tools/roll_tool.hpp"

#include "editor/viewport/drags.hpp"

namespace arcline::editor {

bool RollTool::hasPoint() const {
    return session_.selection().handle.kind == Handle::Kind::Point && editablePath(session_);
}

Message RollTool::hint() const {
    return hasPoint() ? "" : "Click a path's point to show its roll ring";
}

std::vector<GizmoPart> RollTool::gizmo(const TransformSet& /*subject*/, const Vec3& /*pivot*/,
                                       const ToolSettings& /*aids*/, const Camera& camera) const {
    if (!hasPoint()) return {};
    GizmoPart ring = rollRing(*session_.selectedMotion(), session_.selection().handle.index, camera);
    ring.knob = GizmoPart::Knob::Up;
    return {ring};
}

Message RollTool::gizmoHint(const GizmoPart& /*part*/) const {
    return "Drag round the ring: roll the object at this point";
}

std::unique_ptr<Gesture> RollTool::dragGizmo(const GestureContext& context, const Selected& /*selected*/,
                                             const Grab& grab) const {
    return dragRoll(context, session_.selection().handle, *grab.part, grab.press);
}

bool RollTool::showsUpVectors() const {
    return true;
}

} // namespace arcline::editor
