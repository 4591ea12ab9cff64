#include "editor/actions/lists.hpp"

namespace arcline::editor {

Reason needsSelection(const Editor& e) {
    return e.session.selection().items.empty() ? "Select something first" : "";
}
Reason needsAnyTrack(const Editor& e) {
    return e.session.document().tracks.empty() ? "Add a track first" : "";
}
Reason needsTrack(const Editor& e) {
    return e.session.selectedMotion() ? "" : "Select a track first";
}
Reason needsPath(const Editor& e) {
    return e.session.selectedMotion() && e.session.selectedMotion()->course() ? "" : "Select a path first";
}

} // namespace arcline::editor
