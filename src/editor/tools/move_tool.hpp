#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// The tool that is in hand when no other is.
class MoveTool final : public Tool {
public:
    std::vector<GizmoPart> gizmo(const TransformSet& transformSet, const Vec3& pivot,
                                 const ToolSettings& toolSettings, const Camera& camera) const override;
    Message gizmoHint(const GizmoPart& part) const override;
    std::unique_ptr<Gesture> dragGizmo(const GestureContext& context, const Selected& selected,
                                       const Grab& grab) const override;
};

/// By a handle, which any tool allows, or by the gizmo. Null if there is nothing to move.
std::unique_ptr<Gesture> dragSelection(const GestureContext& context, const Selected& selected, Grab grab);

} // namespace arcline::editor
