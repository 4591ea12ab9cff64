#include "editor/actions/lists.hpp"

namespace arcline::editor {

Actions transformActions() {
    return {};
}

} // namespace arcline::editor
