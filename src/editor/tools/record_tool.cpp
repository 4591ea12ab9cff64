#include "editor/tools/record_tool.hpp"

#include "editor/edits/sim_edits.hpp"

namespace arcline::editor {

Message RecordTool::hint() const {
    return "Click: a fix at the playhead  ·  Enter or Esc: finish";
}

Tool::Banner RecordTool::banner() const {
    return {"Recording: each click is a fix. Enter finishes.", true};
}

std::unique_ptr<Tool> RecordTool::click(const Hover& hover) {
    const motion::Motion* motion = session_.selectedMotion();
    const doc::Feed* feed = motion ? motion->track->as<doc::Feed>() : nullptr;
    if (hover.newPoint) recordFix(session_, playback_.time, hover.newPoint->position, !feed || feed->source);
    return nullptr;
}

} // namespace arcline::editor
