#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions workspaceActions() {
    return {};
}

} // namespace arcline::editor
