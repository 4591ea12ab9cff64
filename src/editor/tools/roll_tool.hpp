#pragma once

#include "editor/tools/tool.hpp"

namespace arcline::editor {

/// Rolls the object at a path's selected point.
class RollTool final : public Tool {
public:
    explicit RollTool(const Session& session) : session_(session) {}

    Message hint() const override;
    std::vector<GizmoPart> gizmo(const TransformSet& transformSet, const Vec3& pivot,
                                 const ToolSettings& toolSettings, const Camera& camera) const override;
    Message gizmoHint(const GizmoPart& part) const override;
    std::unique_ptr<Gesture> dragGizmo(const GestureContext& context, const Selected& selected,
                                       const Grab& grab) const override;
    bool showsUpVectors() const override;

private:
    bool hasPoint() const;

    const Session& session_;
};

} // namespace arcline::editor
