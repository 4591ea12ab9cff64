#include "editor/tools/move_tool.hpp"

#include "base/text.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

std::vector<GizmoPart> MoveTool::gizmo(const Subject& subject, const Vec3& /*pivot*/, const Aids& aids,
                                       const Camera& camera) const {
    if (subject.empty()) return {};
    return moveGizmo(aids.pivot == Pivot::Active ? subject.active : subject.centre(), camera);
}

std::string MoveTool::gizmoHint(const GizmoPart& part) const {
    const std::string axis = axisName(part.axis);
    return part.kind == GizmoPart::Kind::Axis ? concat("Drag: move along ", axis)
                                              : concat("Drag: move without changing ", axis);
}

std::unique_ptr<Gesture> MoveTool::dragGizmo(const Stage& stage, const Selected& selected,
                                             const Grab& grab) const {
    return dragSelection(stage, selected, grab);
}

std::unique_ptr<Gesture> dragSelection(const Stage& stage, const Selected& selected, Grab grab) {
    const Selection& selection = stage.session.selection();
    const motion::Motion* motion = stage.session.selectedMotion();
    const auto active = std::ranges::find(selected.handles, selection.handle, &PlacedHandle::handle);
    // A launch's handle on its own has figures to show and tracks to attach to.
    const bool ofLaunch = selection.handle && selection.others.empty() && motion &&
                          motion->track->as<doc::Launch>() && active != selected.handles.end();
    if (grab.part && ofLaunch) grab.handle = *active;
    if (grab.handle && (ofLaunch || !grab.handle->isFree())) return dragHandle(stage, grab);
    return selected.subject.empty() ? nullptr : beginMove(stage, selected.handles, grab);
}

} // namespace arcline::editor
