#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Turns the selection by its rings.
class RotateTool final : public Tool {
public:
    std::vector<GizmoPart> gizmo(const Subject& subject, const Vec3& pivot, const Aids& aids,
                                 const Camera& camera) const override;
    std::string gizmoHint(const GizmoPart& part) const override;
    std::unique_ptr<Gesture> dragGizmo(const Stage& stage, const Selected& selected,
                                       const Grab& grab) const override;
};

} // namespace arcline::editor
