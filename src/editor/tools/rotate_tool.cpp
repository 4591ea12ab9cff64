#include "editor/tools/rotate_tool.hpp"

#include "base/text.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

std::vector<GizmoPart> RotateTool::gizmo(const Subject& subject, const Vec3& pivot, const Aids& /*aids*/,
                                         const Camera& camera) const {
    return subject.empty() ? std::vector<GizmoPart>() : rotateGizmo(pivot, camera);
}

std::string RotateTool::gizmoHint(const GizmoPart& part) const {
    return concat("Drag: rotate about ", axisName(part.axis));
}

std::unique_ptr<Gesture> RotateTool::dragGizmo(const Stage& stage, const Selected& selected,
                                               const Grab& grab) const {
    return selected.subject.empty() ? nullptr : beginTurn(stage, selected.handles, grab);
}

} // namespace arcline::editor
