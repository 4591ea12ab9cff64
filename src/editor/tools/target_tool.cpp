#include "editor/tools/target_tool.hpp"

#include "editor/edits/sim_edits.hpp"

namespace arcline::editor {

bool TargetTool::hasWork() const {
    return session_.selectedMotion() && session_.selectedMotion()->track->as<doc::Camera>();
}

Message TargetTool::hint() const {
    return "Click a track: add or remove it as a target  ·  Enter or Esc: finish";
}

Tool::Clicks TargetTool::clicks() const {
    return Clicks::ChooseTracks;
}

Tool::Banner TargetTool::banner() const {
    return {"Click tracks to add or remove targets. Enter finishes."};
}

std::unique_ptr<Tool> TargetTool::click(const Hover& hover) {
    toggleTarget(session_, hover.handle  ? hover.handle->handle.owner
                           : hover.curve ? hover.curve->track
                                         : Id::None);
    return nullptr;
}

} // namespace arcline::editor
