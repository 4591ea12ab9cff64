#include "editor/session/delta.hpp"

#include <algorithm>
#include <utility>

namespace arcline::editor {

template <class Item>
Splice<Item> Splice<Item>::between(const std::vector<Item>& from, const std::vector<Item>& to) {
    const auto [fromFirst, toFirst] = std::ranges::mismatch(from, to);
    const auto [fromLast, toLast] = std::mismatch(from.rbegin(), std::reverse_iterator(fromFirst),
                                                  to.rbegin(), std::reverse_iterator(toFirst));
    return {static_cast<std::size_t>(fromFirst - from.begin()),
            static_cast<std::size_t>(fromLast.base() - fromFirst),
            {toFirst, toLast.base()}};
}

template <class Item>
std::vector<Item> Splice<Item>::appliedTo(std::vector<Item> items) const {
    const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first);
    items.insert(items.erase(begin, begin + static_cast<std::ptrdiff_t>(removed)), added.begin(),
                 added.end());
    return items;
}

Delta::Delta(const doc::Document& from, const doc::Document& to)
    : rest_(to), tracks_(decltype(tracks_)::between(from.tracks, to.tracks)) {
    rest_.tracks = decltype(rest_.tracks)();
    if (std::max(tracks_.removed, tracks_.added.size()) != 1) return;
    subject_ = (tracks_.added.empty() ? from : to).tracks[tracks_.first]->name;
    if (tracks_.removed != tracks_.added.size()) return;
    const auto* was = from.tracks[tracks_.first]->as<doc::Path>();
    if (!was || !tracks_.added[0]->as<doc::Path>()) return;
    auto bare = std::make_shared<doc::Track>(*tracks_.added[0]);
    points_ = Splice<doc::Point>::between(was->points, std::exchange(bare->as<doc::Path>()->points, {}));
    tracks_.added[0] = std::move(bare);
}

doc::Document Delta::appliedTo(const doc::Document& from) const {
    doc::Document to = rest_;
    to.tracks = tracks_.appliedTo(from.tracks);
    if (points_) {
        auto whole = std::make_shared<doc::Track>(*tracks_.added[0]);
        whole->as<doc::Path>()->points =
            points_->appliedTo(from.tracks[tracks_.first]->as<doc::Path>()->points);
        to.tracks[tracks_.first] = std::move(whole);
    }
    return to;
}

} // namespace arcline::editor
