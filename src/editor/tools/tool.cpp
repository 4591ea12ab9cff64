#include "editor/tools/tool.hpp"

#include "motion/path/path.hpp"

namespace arcline::editor {

const doc::Path* editablePath(const Session& session) {
    const motion::Motion* motion = session.selectedMotion();
    return motion && motion->course() && !motion->track->locked ? &motion->course()->path() : nullptr;
}

} // namespace arcline::editor
