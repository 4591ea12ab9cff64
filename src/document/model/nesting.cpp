#include "document/model/nesting.hpp"

#include <algorithm>

namespace arcline::doc {
namespace {

struct Visit {
    std::size_t track;
    std::vector<Id> waiting; // What it plays, and has not been followed yet.
};

// Each of `ring` plays the next, and the last the first.
Message describeRing(const Document& document, std::span<const Visit> ring, std::size_t sequence) {
    const auto trackAt = [&](std::size_t steps) -> const Track& {
        return *document.tracks[ring[(sequence + steps) % ring.size()].track];
    };
    const std::vector<SequenceStep>& steps = trackAt(0).as<Sequence>()->steps;
    const auto step = std::ranges::find(steps, trackAt(1).id, &SequenceStep::track) - steps.begin();
    constexpr std::size_t mostNamed = 10;
    std::vector<Message> names;
    for (std::size_t i = 0; i <= std::min(ring.size(), mostNamed); ++i)
        names.push_back(inQuotes(trackAt(i).name));
    return Message("steps[{0}] makes it a step of itself, in a cycle: {1}. Remove that step, and use "
                   "\"repeat\" or \"loop\" to play something again",
                   step, Message::joined(names, Message::verbatim(" > ")));
}

} // namespace

// Depth first, without recursion. Every cycle has a link back to a track that is still being visited.
std::unordered_map<std::size_t, Message> findSelfPlaying(const Document& document,
                                                         const std::unordered_map<Id, std::size_t>& indices) {
    std::unordered_map<std::size_t, Message> found;
    constexpr std::size_t done = SIZE_MAX;
    std::unordered_map<std::size_t, std::size_t> depths;
    std::vector<Visit> stack;
    const auto enter = [&](std::size_t track) {
        const auto [depth, isNew] = depths.try_emplace(track, stack.size());
        if (isNew) stack.push_back({track, playedBy(*document.tracks[track])});
        if (isNew || depth->second == done) return;
        const std::span<const Visit> ring = std::span(stack).subspan(depth->second);
        for (const std::size_t end : {std::size_t{0}, ring.size() - 1}) {
            if (!document.tracks[ring[end].track]->as<Sequence>()) continue;
            if (!found.contains(ring[end].track)) found[ring[end].track] = describeRing(document, ring, end);
            return;
        }
    };
    for (std::size_t root = 0; root < document.tracks.size(); ++root) {
        if (document.tracks[root]->as<Sequence>()) enter(root);
        while (!stack.empty()) {
            if (stack.back().waiting.empty()) {
                depths[stack.back().track] = done;
                stack.pop_back();
                continue;
            }
            const auto next = indices.find(stack.back().waiting.back());
            stack.back().waiting.pop_back();
            if (next != indices.end()) enter(next->second);
        }
    }
    return found;
}

} // namespace arcline::doc
