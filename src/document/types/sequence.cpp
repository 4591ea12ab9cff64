#include "document/types/sequence.hpp"

#include "document/model/dependencies.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace arcline::doc {
namespace {

bool namesAnEnd(std::string_view name) {
    return name == "start" || name == "end";
}

std::vector<Id> tracksOfSteps(const Sequence& sequence) {
    std::vector<Id> tracks;
    std::unordered_set<Id> seen;
    for (const SequenceStep& step : sequence.steps) {
        if (!step.waits() && seen.insert(step.track).second) tracks.push_back(step.track);
    }
    return tracks;
}

} // namespace

// clang-format off
Traits traitsOf(const Sequence& /*sequence*/, const Track& track) {
    return {.hasObject = true, .still = false, .radius = 0, .visible = track.copies ? Visible::During : Visible::Always,
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = true, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Sequence& sequence, const Track& /*track*/) {
    for (std::size_t i = 0; i < sequence.steps.size(); ++i) {
        const SequenceStep& step = sequence.steps[i];
        if (step.waits() != step.wait.has_value())
            return Failure{Message(R"(steps[{0}] needs either "track" or "wait")", i)};
        if (namesAnEnd(step.name))
            return Failure{
                Message("steps[{0}] cannot be named {1}, since every track has that marker. Rename it", i,
                        inQuotes(step.name))};
    }
    if (std::ranges::all_of(sequence.steps, &SequenceStep::waits))
        return Failure{R"(it plays no track. Give it a step with a "track")"};
    return {};
}

void addLinks(const Sequence& sequence, Links& links) {
    for (const Id track : tracksOfSteps(sequence)) {
        for (const Stage stage : {Stage::Timing, Stage::Position, Stage::Rotation})
            links.need(stage, track, stage);
    }
}

Place homeOf(const Sequence& /*sequence*/) {
    return {};
}

std::vector<std::string_view> stepNames(const Sequence& sequence, const Document& document) {
    std::unordered_map<Id, std::string_view> trackNames;
    for (const SequenceStep& step : sequence.steps)
        trackNames.try_emplace(step.track);
    for (const auto& track : document.tracks) {
        const auto found = trackNames.find(track->id);
        if (found != trackNames.end() && !namesAnEnd(track->name)) found->second = track->name;
    }
    std::vector<std::string_view> names;
    names.reserve(sequence.steps.size());
    for (const SequenceStep& step : sequence.steps)
        names.push_back(step.name.empty() ? trackNames[step.track] : step.name);
    return names;
}

std::optional<std::size_t> findStep(const Sequence& sequence, std::string_view name,
                                    const Document& document) {
    const std::vector<std::string_view> names = stepNames(sequence, document);
    const auto found = std::ranges::find(names, name);
    if (found == names.end() || name.empty()) return std::nullopt;
    return static_cast<std::size_t>(found - names.begin());
}

std::vector<Id> playedBy(const Track& track) {
    if (const auto* sequence = track.as<Sequence>()) return tracksOfSteps(*sequence);
    const auto* emitter = track.as<Emitter>();
    const Id source = emitter ? emitter->of : track.traits().replays;
    return source == Id::None ? std::vector<Id>() : std::vector{source};
}

std::vector<const Track*> withAllPlayed(const Track& track, const std::function<const Track*(Id)>& find) {
    std::vector<const Track*> all{&track};
    std::unordered_set<Id> seen{track.id};
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (const Id played : playedBy(*all[i])) {
            if (const Track* other = seen.insert(played).second ? find(played) : nullptr)
                all.push_back(other);
        }
    }
    return all;
}

} // namespace arcline::doc
