#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions pathActions() {
    return {};
}

} // namespace arcline::editor
