#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions reuseActions() {
    return {};
}

} // namespace arcline::editor
