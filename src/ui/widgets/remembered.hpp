// Values that outlast a frame: what is too slow to work out in each, and the state of a panel or a dialog.
#pragma once

#include "editor/session/session.hpp"
#include "ui/context.hpp"

#include <any>
#include <type_traits>
#include <utility>

namespace arcline::ui {

/// What `make` gave when `key` last changed. `name` is scoped as a widget's id is. A value that no one asks
/// for during a frame is forgotten.
template <class Key, class Make>
auto& remembered(std::string_view name, const Key& key, Make make) {
    using Kept = std::pair<Key, std::invoke_result_t<Make>>;
    Context::Memo& memo = context().memos[ImGui::GetID(name.data(), name.data() + name.size())];
    memo.frame = ImGui::GetFrameCount();
    if (const Kept* kept = std::any_cast<Kept>(&memo.value); !kept || !(kept->first == key))
        memo.value = Kept(key, make());
    return std::any_cast<Kept&>(memo.value).second;
}

/// Starts as `State{}` each time that whatever owns it appears.
template <class State>
State& stateWhileShown(std::string_view name) {
    return remembered(name, true, [] { return State{}; });
}

/// True in the frame in which `key` changes and in the next, by when a window knows of a list that has grown.
template <class Key>
bool isNew(std::string_view name, const Key& key) {
    int& frames = remembered(name, key, [] { return 0; });
    frames = std::min(frames + 1, 3);
    return frames < 3;
}

/// A key for what depends on the document and the selection.
inline auto selectionKey(const editor::Session& session) {
    return std::pair(session.sharedScene(), session.selectionVersion());
}

} // namespace arcline::ui
