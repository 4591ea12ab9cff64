#include "editor/tools/move_tool.hpp"

#include "base/text.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

std::vector<GizmoPart> MoveTool::gizmo(const TransformSet& transformSet, const Vec3& /*pivot*/,
                                       const ToolSettings& toolSettings, const Camera& camera) const {
    if (transformSet.empty() || transformSet.onlyTurns) return {};
    return moveGizmo(toolSettings.pivot == Pivot::Active ? transformSet.active : transformSet.centre(),
                     camera, transformSet.whole());
}

Message MoveTool::gizmoHint(const GizmoPart& part) const {
    const std::string axis = axisName(part.axis);
    return part.kind == GizmoPart::Kind::Axis ? Message("Drag: move along {0}", axis)
                                              : Message("Drag: move without changing {0}", axis);
}

std::unique_ptr<Gesture> MoveTool::dragGizmo(const GestureContext& context, const Selected& selected,
                                             const Grab& grab) const {
    return dragSelection(context, selected, grab);
}

std::unique_ptr<Gesture> dragSelection(const GestureContext& context, const Selected& selected, Grab grab) {
    const Selection& selection = context.session.selection();
    const motion::Motion* motion = context.session.selectedMotion();
    const auto active = std::ranges::find(selected.handles, selection.handle, &PlacedHandle::handle);
    // A launch's handle on its own has figures to show and tracks to attach to.
    const bool ofLaunch = selection.handle && selection.others.empty() && motion &&
                          motion->track->as<doc::Launch>() && active != selected.handles.end();
    if (grab.part && ofLaunch) grab.handle = *active;
    if (grab.handle && (ofLaunch || !grab.handle->isFree())) return dragHandle(context, grab);
    return selected.transformSet.empty() ? nullptr : beginMove(context, selected.handles, grab);
}

} // namespace arcline::editor
