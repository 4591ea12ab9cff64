#include "document/model/dependencies.hpp"

#include "base/text.hpp"
#include "document/model/agent_groups.hpp"
#include "document/model/nesting.hpp"
#include "document/types/types.hpp"

#include <algorithm>
#include <numeric>

namespace arcline::doc {
namespace {

Task taskNumbered(std::size_t number) {
    return {number / stageCount, static_cast<Stage>(number % stageCount)};
}

} // namespace

std::optional<double> fixedOffset(const Track& track, std::string_view marker) {
    if (marker == (track.end ? "end" : "start")) return 0;
    const std::optional<double> duration = track.traits().duration;
    if (marker == "end") return duration;
    if (track.end && !duration) return std::nullopt;
    const double toStart = track.end ? -*duration : 0;
    if (marker == "start") return toStart;
    const auto found = std::ranges::find(track.markers, marker, &Marker::name);
    // Of a sequence, a step of the same name may come earlier.
    if (found == track.markers.end() || !found->time || track.as<Sequence>()) return std::nullopt;
    return toStart + *found->time + found->offset;
}

Dependencies::Dependencies(const Document& document) : needs_(document.tracks.size() * stageCount) {
    indices_.reserve(document.tracks.size());
    for (std::size_t i = 0; i < document.tracks.size(); ++i)
        indices_[document.tracks[i]->id] = i;
    selfPlaying_ = findSelfPlaying(document, indices_);
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        const auto need = [&](Stage own, Id other, Stage theirs) {
            if (const auto found = indices_.find(other); found != indices_.end())
                needs_[Task{i, own}.number()].push_back({found->second, theirs});
            else
                fault_ = Fault{i, "it refers to a track that is no longer there"};
        };
        listNeeds(document, i, std::cref(need));
    }
    if (fault_) return;
    if (!sortWithAgents(document)) describeCycle(document);
    dropTooDeep(document);
}

bool Dependencies::holdAfter(const Document& before, const Document& now) const {
    if (fault_ || !selfPlaying_.empty() || before.tracks.size() != now.tracks.size()) return false;
    const auto needsOf = [&](const Document& document, std::size_t index) {
        std::vector<std::tuple<Stage, Id, Stage>> list;
        listNeeds(document, index,
                  [&](Stage own, Id other, Stage theirs) { list.emplace_back(own, other, theirs); });
        return list;
    };
    // What others' needs go by: its type, all that `fixedOffset` reads, and whether it weaves while it looks.
    const auto outline = [](const Track& track) {
        return std::tuple(track.id, track.body.index(), track.end.has_value(),
                          track.traits().duration.has_value(), weavesWhileLooking(track));
    };
    for (std::size_t i = 0; i < now.tracks.size(); ++i) {
        if (before.tracks[i] == now.tracks[i]) continue;
        const Track& was = *before.tracks[i];
        const Track& track = *now.tracks[i];
        if (track.traits().stepped || outline(was) != outline(track) || was.markers != track.markers ||
            needsOf(before, i) != needsOf(now, i))
            return false;
    }
    return true;
}

void Dependencies::listNeeds(const Document& document, std::size_t index, const Links::Need& need) const {
    const Track& track = *document.tracks[index];
    need(Stage::Timing, track.id, Stage::Anchor);
    need(Stage::Position, track.id, Stage::Timing);
    need(Stage::Rotation, track.id, Stage::Position);
    if (const Time anchor = track.anchor(); anchor.linked()) {
        const auto other = indices_.find(anchor.track);
        const bool fixed =
            other != indices_.end() && fixedOffset(*document.tracks[other->second], anchor.marker);
        need(Stage::Anchor, anchor.track, fixed ? Stage::Anchor : Stage::Timing);
    }
    const bool turnsEarly = needsOwnAxes(track);
    const auto needLink = [&](Stage own, Id other, Stage theirs) {
        need(own, other, theirs);
        if (own != Stage::Rotation || !turnsEarly) return;
        const auto found = indices_.find(other);
        const bool mutual = weavesWhileLooking(track) && found != indices_.end() &&
                            weavesWhileLooking(*document.tracks[found->second]);
        need(Stage::Position, other, mutual ? Stage::Timing : theirs);
    };
    Links links(std::cref(needLink));
    if (const Facing* facing = track.traits().facing) links.need(Stage::Rotation, facing->target);
    if (!selfPlaying(index)) std::visit([&](const auto& body) { addLinks(body, links); }, track.body);
}

// Agents that separate read all the others if they can. If one of those waits for them through another type
// of track, they read only the agents that can be stepped by then.
bool Dependencies::sortWithAgents(const Document& document) {
    const auto isAgent = [](const auto& track) { return std::holds_alternative<Agent>(track->body); };
    if (std::ranges::none_of(document.tracks, isAgent)) return sort();
    const Needs stated = needs_;
    const auto attempt = [&](const std::vector<std::size_t>& rounds) {
        needs_ = stated;
        groups_ = groupAgents(document, rounds, needs_);
        return sort();
    };
    return attempt(std::vector<std::size_t>(document.tracks.size(), 0)) ||
           (attempt({}) && attempt(roundsOf(document, order_, needs_)));
}

// Kahn's algorithm: no recursion, however long a chain of references is.
bool Dependencies::sort() {
    order_.clear();
    // Who waits for each task, in one array: those of a task lie from its `first` to the next task's.
    std::vector<std::size_t> first(needs_.size() + 1);
    std::vector<std::size_t> missing(needs_.size());
    for (std::size_t task = 0; task < needs_.size(); ++task) {
        missing[task] = needs_[task].size();
        for (const Task& needed : needs_[task])
            ++first[needed.number()];
        if (missing[task] == 0) order_.push_back(taskNumbered(task));
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<std::size_t> waiters(first.back());
    for (std::size_t task = needs_.size(); task-- > 0;) {
        for (const Task& needed : needs_[task])
            waiters[--first[needed.number()]] = task;
    }
    for (std::size_t done = 0; done < order_.size(); ++done) {
        const std::size_t task = order_[done].number();
        for (std::size_t i = first[task]; i < first[task + 1]; ++i) {
            if (--missing[waiters[i]] == 0) order_.push_back(taskNumbered(waiters[i]));
        }
    }
    return order_.size() == needs_.size();
}

// Posing a track asks those that it replays, rides on or looks at, and they ask theirs. Unbounded, a short
// document could overflow the stack or take for ever.
void Dependencies::dropTooDeep(const Document& document) {
    constexpr std::size_t mostQueries = 5000;
    std::vector<std::size_t> queries(needs_.size());
    for (const Task& task : order_) {
        // What is stepped reads other tracks once, when it is built.
        if (task.stage < Stage::Position || document.tracks[task.track]->traits().stepped) continue;
        std::size_t sum = 1;
        const bool oneAtATime = document.tracks[task.track]->as<Sequence>() != nullptr;
        for (const Task& needed : needs(task))
            sum = oneAtATime ? std::max(sum, 2 + queries[needed.number()]) : sum + queries[needed.number()];
        queries[task.number()] = std::min(sum, mostQueries);
        if (sum >= mostQueries && !fault_)
            fault_ = Fault{task.track, "it replays, rides on or looks at tracks that are nested too deeply. "
                                       "Refer to a track nearer the start of the chain"};
    }
    std::erase_if(order_, [&](const Task& task) { return queries[task.number()] == mostQueries; });
}

void Dependencies::describeCycle(const Document& document) {
    std::vector<bool> ordered(needs_.size());
    for (const Task& task : order_)
        ordered[task.number()] = true;
    const auto next = [&](std::size_t task) {
        return std::ranges::find_if(needs_[task],
                                    [&](const Task& needed) { return !ordered[needed.number()]; })
            ->number();
    };
    // Every task left over needs another, so following them for long enough ends up on a cycle.
    auto first = static_cast<std::size_t>(std::find(ordered.begin(), ordered.end(), false) - ordered.begin());
    for (std::size_t step = 0; step < needs_.size(); ++step)
        first = next(first);

    const auto nameOf = [&](std::size_t task) { return inQuotes(document.tracks[task / stageCount]->name); };
    std::vector<Message> needed;
    for (std::size_t task = first, steps = 0; steps == 0 || task != first; task = next(task), ++steps) {
        if (next(task) / stageCount != task / stageCount) needed.push_back(nameOf(next(task)));
    }
    const Message cycle =
        needed.empty() ? Message("{0} needs itself", nameOf(first))
                       : Message("{0} needs {1}", nameOf(first), Message::joined(needed, ", which needs "));
    fault_ =
        Fault{first / stageCount,
              Message("references form a cycle: {0}. Replace one link with a fixed time or place", cycle)};
}

} // namespace arcline::doc
