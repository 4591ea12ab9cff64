#include "editor/tools/rotate_tool.hpp"

#include "base/text.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

std::vector<GizmoPart> RotateTool::gizmo(const TransformSet& transformSet, const Vec3& pivot,
                                         const ToolSettings& /*aids*/, const Camera& camera) const {
    return transformSet.empty() ? std::vector<GizmoPart>() : rotateGizmo(pivot, camera);
}

Message RotateTool::gizmoHint(const GizmoPart& part) const {
    return Message("Drag: rotate about {0}", axisName(part.axis));
}

std::unique_ptr<Gesture> RotateTool::dragGizmo(const GestureContext& context, const Selected& selected,
                                               const Grab& grab) const {
    return selected.transformSet.empty() ? nullptr : beginTurn(context, selected.handles, grab);
}

} // namespace arcline::editor
