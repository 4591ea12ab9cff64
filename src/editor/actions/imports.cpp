#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions importActions() {
    return {};
}

} // namespace arcline::editor
