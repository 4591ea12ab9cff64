#include "checks/cuts.hpp"

#include "motion/core/rhythm.hpp"
#include "motion/finish/channel_breaks.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::checks {
namespace {

using motion::Clock;
using motion::Motion;
using motion::SolvedScene;

// These bound the work for a short loop beside a long pass, and for tracks that look at each other.
constexpr double mostLaps = 1000;
constexpr int mostLapsTogether = 32;
constexpr int deepest = 6;

const doc::Facing* lookOf(const Motion& motion) {
    const doc::Facing* facing = motion.track->traits().facing;
    return facing && facing->mode == doc::Facing::Mode::LookAt ? facing : nullptr;
}

// The track itself, then what it is an instance of, and so on. `anyPlayed` also asks the steps of sequences.
template <class Predicate>
bool anySource(const SolvedScene& scene, const Motion& motion, Predicate holds) {
    for (const Motion* link = &motion; link; link = scene.find(link->track->traits().replays)) {
        if (holds(*link)) return true;
    }
    return false;
}

template <class Predicate>
bool anyPlayed(const SolvedScene& scene, const Motion& motion, Predicate holds) {
    const auto find = [&](doc::Id id) { return scene.find(id)->track.get(); };
    return std::ranges::any_of(doc::withAllPlayed(*motion.track, find),
                               [&](const doc::Track* track) { return holds(*scene.find(track->id)); });
}

bool hasParent(const Motion& motion) {
    return motion.track->traits().carrier != doc::Id::None;
}

/// A track that moves or turns the one being checked, and how much later that one feels it.
struct Leader {
    const Motion* motion;
    double delay;
};

void findLeaders(const SolvedScene& scene, const Leader& follower, int depth, std::vector<Leader>& leaders) {
    anySource(scene, *follower.motion, [&](const Motion& link) {
        const auto* instance = link.track->as<doc::Instance>();
        const doc::Facing* look = lookOf(link);
        const Leader leader{scene.find(instance ? instance->parent
                                       : look   ? look->target.track
                                                : doc::Id::None),
                            follower.delay + follower.motion->clock().start - link.clock().start};
        if (leader.motion && depth < deepest) {
            leaders.push_back(leader);
            if (instance) findLeaders(scene, leader, depth + 1, leaders);
        }
        if (link.sequence() && depth < deepest) {
            anyPlayed(scene, link, [&](const Motion& part) {
                const doc::Facing* seen = lookOf(part);
                if (const Motion* other =
                        scene.find(seen ? seen->target.track : part.track->traits().carrier))
                    leaders.push_back({other, leader.delay});
                return false;
            });
        }
        return instance && instance->reverse; // It reads its source's leaders within its own pass only.
    });
}

std::vector<Leader> leadersOf(const SolvedScene& scene, const Motion& motion) {
    std::vector<Leader> leaders;
    findLeaders(scene, {&motion, 0}, 0, leaders);
    return leaders;
}

bool endsMeet(const SolvedScene& scene, const Motion& motion) {
    return anySource(scene, motion, [](const Motion& link) {
        if (link.sequence()) {
            const Clock& clock = link.clock();
            return link.timing().blendsSeam || glm::distance(link.position(clock.start + clock.loopFrom),
                                                             link.position(clock.end())) <= 1e-5;
        }
        if (!link.course()) return false;
        const doc::Path& path = link.course()->path();
        return path.closed ||
               glm::distance(path.points.front().position, path.points.back().position) <= 1e-5;
    });
}

// Two loops meet in new ways until they come round together.
double commonCycle(double one, double other) {
    const auto [shorter, longer] = std::minmax(one, other);
    int laps = 1;
    while (laps < mostLapsTogether && std::abs(std::remainder(laps * longer, shorter)) > 1e-9 * longer)
        ++laps;
    return laps * longer;
}

void addCuts(const SolvedScene& scene, const Leader& track, std::size_t copy, double from, double to,
             std::vector<Cut>& cuts) {
    Clock clock = track.motion->timing().clockOf(copy);
    clock.start += track.delay;
    const std::vector<double> breaks = poseBreaks(*track.motion, copy);
    const std::vector<double> jumps = track.motion->trajectory->jumps();
    const bool restarts = !clock.loops() || (clock.loop == Loop::Repeat && !endsMeet(scene, *track.motion));
    const double first = clock.passAt(from);
    for (int i = 0; i <= std::min(clock.passAt(to) - first, mostLaps); ++i) {
        const double lap = first + i;
        for (const double time : breaks) {
            if (!clock.plays(lap, time)) continue;
            const bool atSeam = time >= clock.duration || (lap > 0 && time <= clock.loopFrom);
            const bool intended =
                (lap == 0 && time <= 0) || (atSeam && restarts) || std::ranges::binary_search(jumps, time);
            const double when = clock.when(lap, time);
            if (when >= from && when <= to) cuts.push_back({when, intended});
        }
    }
}

} // namespace

std::vector<Cut> cutsBetween(const SolvedScene& scene, const Motion& motion, std::size_t copy, double from,
                             double to) {
    std::vector<Cut> all{{from}, {to}};
    addCuts(scene, {&motion, 0}, copy, from, to, all);
    for (const Leader& leader : leadersOf(scene, motion))
        addCuts(scene, leader, 0, from, to, all);
    std::ranges::sort(all, {}, &Cut::time);
    std::vector<Cut> cuts;
    for (const Cut& cut : all) {
        if (cuts.empty() || cut.time - cuts.back().time > 1e-14 * std::abs(cut.time))
            cuts.push_back(cut);
        else
            cuts.back().intended |= cut.intended;
    }
    return cuts;
}

std::vector<Cut> cutsWhileShown(const SolvedScene& scene, const Motion& motion, std::size_t copy,
                                Aspect aspect) {
    const Clock clock = motion.timing().clockOf(copy);
    if (motion.onlyDuring && clock.duration == 0) return {};
    double from = clock.start;
    double to = clock.end() + (motion.timing().blendsSeam ? clock.lap() : 0);
    const bool led = aspect == Aspect::Facing || anyPlayed(scene, motion, hasParent);
    for (const Leader& leader : led ? leadersOf(scene, motion) : std::vector<Leader>()) {
        const Clock& theirs = leader.motion->clock();
        if (!motion.onlyDuring) from = std::min(from, theirs.start + leader.delay);
        if (motion.onlyDuring && !clock.loops()) continue;
        const double begins = theirs.loops() ? std::max(theirs.start + theirs.loopFrom + leader.delay,
                                                        clock.start + clock.loopFrom)
                                             : theirs.start + leader.delay;
        const double together =
            theirs.loops() && clock.loops() ? commonCycle(theirs.cycle(), clock.cycle()) : theirs.cycle();
        to = std::max({to, begins + together, clock.start + clock.loopFrom + clock.cycle()});
    }
    if (const motion::Rhythm added = motion::rhythmOfModifiers(motion, copy); !added.isStill()) {
        if (!motion.onlyDuring) from = std::min(from, added.from);
        if (!motion.onlyDuring || clock.loops()) to = std::max(to, added.until + added.period);
    }
    if (clock.loops()) to = std::min(to, clock.start + mostLaps * clock.duration);
    return cutsBetween(scene, motion, copy, from, to);
}

bool copiesAreRigid(const SolvedScene& scene, const Motion& motion) {
    return !anySource(scene, motion, [&](const Motion& link) {
        if (doc::isModified(*link.track) || !link.timing().own.empty()) return true;
        if (link.track->as<doc::Instance>()) return hasParent(link);
        if (link.sequence()) return anyPlayed(scene, link, hasParent);
        const auto* path = link.track->as<doc::Path>();
        if (!path) return true;
        const auto differs = [&](const doc::Point& point) { return point.spread != path->points[0].spread; };
        return link.track->copies && link.track->copies->spread.value != Vec3(0) &&
               (differs(path->lapEnd()) || std::ranges::any_of(path->points, differs));
    });
}

bool isStepped(const SolvedScene& scene, const Motion& motion) {
    return anyPlayed(scene, motion, [](const Motion& link) { return link.track->traits().stepped; });
}

bool isSteered(const SolvedScene& scene, const Motion& motion) {
    return anyPlayed(scene, motion, [](const Motion& link) { return hasParent(link) || lookOf(link); });
}

} // namespace arcline::checks
