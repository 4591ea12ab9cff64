#include "checks/cuts.hpp"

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

// The track itself, then what it is an instance of, and so on.
template <class Predicate>
bool anySource(const SolvedScene& scene, const Motion& motion, Predicate holds) {
    for (const Motion* link = &motion; link; link = scene.find(link->track->traits().replays)) {
        if (holds(*link)) return true;
    }
    return false;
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
    const bool restarts = !clock.loops() || (clock.loop == Loop::Repeat && !endsMeet(scene, *track.motion));
    const auto lapAt = [&](double time) {
        return clock.loops() ? std::max(std::floor((time - clock.start) / clock.duration), 0.0) : 0;
    };
    const double first = lapAt(from);
    for (int i = 0; i <= std::min(lapAt(to) - first, mostLaps); ++i) {
        const double lap = first + i;
        const bool backward = clock.loop == Loop::PingPong && std::fmod(lap, 2) == 1;
        for (const double time : breaks) {
            const double into = backward ? clock.duration - time : time;
            const bool intended =
                (into <= 0 && (lap == 0 || restarts)) || (into >= clock.duration && restarts);
            const double when = clock.start + lap * clock.duration + into;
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
    double to = clock.end();
    const bool led = aspect == Aspect::Facing || anySource(scene, motion, hasParent);
    for (const Leader& leader : led ? leadersOf(scene, motion) : std::vector<Leader>()) {
        const Clock& theirs = leader.motion->clock();
        if (!motion.onlyDuring) from = std::min(from, theirs.start + leader.delay);
        if (motion.onlyDuring && !clock.loops()) continue;
        const auto cycleOf = [](const Clock& of) {
            return of.duration * (of.loop == Loop::PingPong ? 2 : 1);
        };
        const double begins =
            theirs.loops() ? std::max(theirs.start + leader.delay, clock.start) : theirs.start + leader.delay;
        const double together =
            theirs.loops() && clock.loops() ? commonCycle(cycleOf(theirs), cycleOf(clock)) : cycleOf(theirs);
        to = std::max({to, begins + together, clock.start + cycleOf(clock)});
    }
    if (clock.loops()) to = std::min(to, clock.start + mostLaps * clock.duration);
    return cutsBetween(scene, motion, copy, from, to);
}

bool copiesAreRigid(const SolvedScene& scene, const Motion& motion) {
    return !anySource(scene, motion, [](const Motion& link) {
        if (link.track->as<doc::Instance>()) return hasParent(link);
        const auto* path = link.track->as<doc::Path>();
        if (!path) return true;
        const auto differs = [&](const doc::Point& point) { return point.spread != path->points[0].spread; };
        return link.track->copies && link.track->copies->spread.value != Vec3(0) &&
               (differs(path->lapEnd()) || std::ranges::any_of(path->points, differs));
    });
}

bool isStepped(const SolvedScene& scene, const Motion& motion) {
    return anySource(scene, motion, [](const Motion& link) { return link.track->traits().stepped; });
}

bool isSteered(const SolvedScene& scene, const Motion& motion) {
    return anySource(scene, motion, [](const Motion& link) { return hasParent(link) || lookOf(link); });
}

} // namespace arcline::checks
