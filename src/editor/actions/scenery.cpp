#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions sceneryActions() {
    return {};
}

} // namespace arcline::editor
