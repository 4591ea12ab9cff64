#include "editor/session/selection.hpp"

namespace arcline::editor {

Selection Selection::of(std::vector<Handle> handles) {
    Selection selection;
    if (handles.empty()) return selection;
    selection.handle = handles.back();
    handles.pop_back();
    Id last = Id::None; // Handles come track by track, so this saves nearly every search.
    for (const Handle& other : handles) {
        if (other.owner != last && other.owner != selection.handle.owner && !selection.has(other.owner))
            selection.items.push_back(other.owner);
        last = other.owner;
    }
    selection.items.push_back(selection.handle.owner);
    selection.others = std::move(handles);
    return selection;
}

std::vector<Handle> Selection::handles() const {
    std::vector<Handle> all = others;
    if (handle) all.push_back(handle);
    return all;
}

std::vector<std::size_t> Selection::pointsOf(Id path) const {
    std::vector<std::size_t> points;
    for (const Handle& chosen : handles()) {
        if (chosen.owner == path && chosen.kind == Handle::Kind::Point) points.push_back(chosen.index);
    }
    std::ranges::sort(points);
    return points;
}

} // namespace arcline::editor
