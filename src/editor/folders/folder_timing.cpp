#include "editor/folders/folder_timing.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/timeline/time_handles.hpp"

#include <map>
#include <unordered_set>

namespace arcline::editor {
namespace {

// How many steps away the farthest track is from which this one takes its motion.
int sourceDepth(const SolvedScene& scene, Id track, std::map<Id, int>& known) {
    const auto [found, isNew] = known.try_emplace(track, 0);
    if (!isNew) return found->second;
    int& depth = found->second;
    // Ties of place and time give no length.
    doc::forEachLink(*scene.find(track)->track,
                     doc::Overloaded{[](const doc::Place&) {}, [](const doc::Time&) {},
                                     [&](const Id& source) {
                                         depth = std::max(depth, sourceDepth(scene, source, known) + 1);
                                     }});
    return depth;
}

// A missile or a straight shot has no length to set, so it flies the same way more slowly.
void slowShot(doc::Track& track, double factor) {
    const auto scale = [&](double& value, int power) { value = roundTo(value * std::pow(factor, power), 6); };
    if (auto* missile = track.as<doc::Missile>()) {
        scale(missile->speed, -1);
        if (missile->maxSpeed) scale(*missile->maxSpeed, -1);
        scale(missile->acceleration, -2);
        scale(missile->turnRate, -1);
        scale(missile->delay, 1);
        scale(missile->duration, 1);
    } else {
        scale(track.as<doc::Emitter>()->speed, -1);
        scale(track.as<doc::Emitter>()->lifetime, 1);
    }
    stretchKeys(track, factor);
    for (doc::Marker& marker : track.markers) {
        if (marker.time) scale(*marker.time, 1);
    }
}

bool isOwnShot(const doc::Track& track) {
    const auto* emitter = track.as<doc::Emitter>();
    return track.as<doc::Missile>() || (emitter && emitter->of == Id::None);
}

// Sources first, since what plays them may then have the right length already.
void stretchPasses(doc::Document& document, const SolvedScene& scene, const std::vector<Id>& tracks,
                   double factor) {
    std::map<Id, int> depths;
    std::map<int, std::vector<Id>> byDepth;
    for (const Id track : tracks)
        byDepth[sourceDepth(scene, track, depths)].push_back(track);
    for (const auto& [depth, batch] : byDepth) {
        const SolvedScene now = motion::build(document, &scene, {.simulate = false});
        for (const Id track : batch) {
            const motion::Motion& motion = *now.find(track);
            const double duration = scene.find(track)->clock().duration * factor;
            if (isOwnShot(*motion.track))
                slowShot(document.edit(track), factor);
            else if (canStretch(motion) && std::abs(motion.clock().duration - duration) > 1e-5)
                moveTimeHandle(document, now, {TimeHandle::Kind::End, track},
                               motion.clock().start + duration);
            if (const std::optional<doc::Copies>& copies = scene.find(track)->track->copies)
                document.edit(track).copies->interval = roundTo(copies->interval * factor, 6);
            if (const auto* emitter = scene.find(track)->track->as<doc::Emitter>())
                document.edit(track).as<doc::Emitter>()->interval = roundTo(emitter->interval * factor, 6);
        }
    }
}

// Directly, or by way of tracks outside.
bool isTimedBy(const SolvedScene& scene, const doc::Track& track, const std::unordered_set<Id>& others) {
    Id leader = track.anchor().track;
    while (leader != Id::None && !others.contains(leader))
        leader = scene.find(leader)->track->anchor().track;
    return leader != Id::None;
}

} // namespace

std::optional<TimeRange> barOf(const motion::Motion& motion) {
    if (!motion.status.solved() || motion.track->traits().still || motion.track->part) return std::nullopt;
    const motion::Timing& timing = motion.timing();
    return TimeRange{std::min(timing.clock.start, timing.clockOf(timing.copies - 1).start), timing.lastEnd()};
}

std::optional<TimeRange> barOf(const SolvedScene& scene, const std::vector<Id>& tracks) {
    std::optional<TimeRange> all;
    for (const Id track : tracks) {
        if (const std::optional<TimeRange> bar = barOf(*scene.find(track)))
            all = all ? TimeRange{std::min(all->from, bar->from), std::max(all->to, bar->to)} : *bar;
    }
    return all;
}

void retime(doc::Document& document, const SolvedScene& scene, const std::vector<Id>& tracks,
            const TimeRange& bar) {
    const std::optional<TimeRange> was = barOf(scene, tracks);
    if (!was) return;
    std::vector<Id> moving = tracks;
    std::erase_if(moving, [&](Id track) { return scene.find(track)->track->traits().still; });
    const double length = was->to - was->from;
    const bool stretches = length > 0 && std::abs(bar.to - bar.from - length) > 1e-9;
    const double factor = stretches ? (bar.to - bar.from) / length : 1;
    if (stretches) stretchPasses(document, scene, moving, factor);
    const std::unordered_set<Id> together(moving.begin(), moving.end());
    for (const Id id : moving) {
        const motion::Motion& motion = *scene.find(id);
        if (doc::firedAt(*motion.track)) continue; // It has no time of its own.
        doc::Time anchor = motion.track->anchor();
        const double time = anchor.linked() ? motion.anchor : anchor.offset;
        anchor.offset = isTimedBy(scene, *motion.track, together)
                            ? anchor.offset * factor
                            : anchor.offset + bar.from + (time - was->from) * factor - time;
        anchor.offset = roundTo(anchor.offset, 6);
        if (anchor != document.find(id)->anchor())
            setAnchor(document.edit(id), motion.track->end.has_value(), anchor);
    }
}

} // namespace arcline::editor
