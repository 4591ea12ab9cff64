#include "editor/tools/scale_tool.hpp"

#include "base/text.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

std::vector<GizmoPart> ScaleTool::gizmo(const TransformSet& transformSet, const Vec3& pivot,
                                        const ToolSettings& /*aids*/, const Camera& camera) const {
    if (transformSet.empty() || transformSet.onlyTurns) return {};
    std::vector<GizmoPart> parts = scaleGizmo(pivot, camera);
    for (GizmoPart& part : parts)
        part.knob = GizmoPart::Knob::Square;
    return parts;
}

Message ScaleTool::gizmoHint(const GizmoPart& part) const {
    if (part.kind == GizmoPart::Kind::Uniform) return "Drag: scale evenly";
    return Message("Drag: scale along {0}", axisName(part.axis));
}

std::unique_ptr<Gesture> ScaleTool::dragGizmo(const GestureContext& context, const Selected& selected,
                                              const Grab& grab) const {
    return selected.transformSet.empty() ? nullptr : beginScale(context, selected.handles, grab);
}

} // namespace arcline::editor
