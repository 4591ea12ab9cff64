#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Turns the selection by its rings.
class RotateTool final : public Tool {
public:
    std::vector<GizmoPart> gizmo(const TransformSet& transformSet, const Vec3& pivot,
                                 const ToolSettings& toolSettings, const Camera& camera) const override;
    Message gizmoHint(const GizmoPart& part) const override;
    std::unique_ptr<Gesture> dragGizmo(const GestureContext& context, const Selected& selected,
                                       const Grab& grab) const override;
};

} // namespace arcline::editor
