#include "checks/contact.hpp"
#include "checks/hits/body.hpp"
#include "motion/core/rhythm.hpp"

#include <numeric>

namespace arcline::checks {
namespace {

// The part of a hop in which it is shown. It vanishes or appears at most once in one.
std::optional<Hop> shownPart(const Hop& hop, const motion::Motion& motion, std::size_t copy) {
    const auto shownAt = [&](double time) { return motion.pose(time, copy).visible; };
    const double inset = hop.seconds() * 1e-4;
    double early = hop.begins + inset;
    double late = hop.ends - inset;
    const bool atFirst = shownAt(early);
    if (atFirst == shownAt(late)) return atFirst ? std::optional(hop) : std::nullopt;
    for (int i = 0; i < 40; ++i) {
        const double middle = std::midpoint(early, late);
        (shownAt(middle) == atFirst ? early : late) = middle;
    }
    if (atFirst) return Hop{hop.begins, early, hop.way};
    const double skipped = late - hop.begins;
    return Hop{
        late, hop.ends, {hop.way.position(skipped), hop.way.velocityAt(skipped), hop.way.acceleration}};
}

std::size_t addNodes(std::span<const Hop> hops, std::vector<Trail::Node>& nodes) {
    const std::size_t index = nodes.size();
    if (hops.size() == 1) {
        const Hop& hop = hops[0];
        const Vec3 sag = hop.way.acceleration * (-hop.seconds() * hop.seconds() / 8);
        nodes.push_back(
            {{hop.begins, hop.ends, hop.way.start, hop.way.position(hop.seconds()), glm::length(sag)}, sag});
        return index;
    }
    nodes.emplace_back();
    const Chord early = nodes[addNodes(hops.first(hops.size() / 2), nodes)].chord;
    const std::size_t second = addNodes(hops.subspan(hops.size() / 2), nodes);
    const Chord late = nodes[second].chord;
    Chord whole{early.from, late.to, early.first, late.last};
    whole.stray = std::max(early.stray + glm::distance(early.last, whole.at(early.to)),
                           late.stray + glm::distance(late.first, whole.at(late.from)));
    whole.unbroken = early.unbroken && late.unbroken && late.from - early.to <= 1e-9;
    nodes[index] = {whole, Vec3(0), second};
    return index;
}

Trail::Part addPart(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
                    double from, double to, std::span<const Bounds> regions, const std::atomic<bool>* stop,
                    std::vector<Trail::Node>& nodes) {
    if (!(to > from)) return {};
    const std::vector<Cut> cuts = cutsBetween(scene, motion, copy, from, to);
    std::vector<Hop> hops;
    for (const Hop& hop : sweep(motion, copy, cuts, skin / 10, stop, regions)) {
        if (const auto shown = shownPart(hop, motion, copy)) hops.push_back(*shown);
    }
    return hops.empty() ? Trail::Part{} : Trail::Part{addNodes(hops, nodes), true};
}

} // namespace

Trail Trail::ofOnePass(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
                       const std::atomic<bool>* stop) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    Trail trail;
    trail.begins = clock.start;
    trail.settles = clock.end();
    trail.entrance = addPart(scene, motion, copy, trail.begins, trail.settles, {}, stop, trail.nodes);
    return trail;
}

Trail Trail::of(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
                double until, std::span<const Bounds> regions, const std::atomic<bool>* stop) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    const motion::Rhythm rhythm = motion::rhythmOf(motion::Site{Vec3(0), motion.trajectory}, copy);
    const bool vanishes = motion.onlyDuring && !clock.asLoop().loops();
    Trail trail;
    trail.begins = motion.onlyDuring ? clock.start : std::min(rhythm.from, clock.start);
    trail.settles =
        vanishes ? clock.end() : std::max(rhythm.until, clock.asLoop().loops() ? clock.start : clock.end());
    trail.period = vanishes ? 0 : rhythm.period;
    if (trail.period > 0 && trail.settles + trail.period > until) {
        trail.settles = std::max(until, trail.begins);
        trail.period = 0;
    }

    const auto partOf = [&](double from, double to) {
        return addPart(scene, motion, copy, from, to, regions, stop, trail.nodes);
    };
    const auto restAt = [&](double time) {
        const Pose pose = motion.pose(time, copy);
        return pose.visible ? std::optional(pose.position) : std::nullopt;
    };
    trail.before = restAt(trail.begins - 1);
    trail.entrance = partOf(trail.begins, trail.settles);
    if (trail.period > 0)
        trail.lap = partOf(trail.settles, trail.settles + trail.period);
    else
        trail.after = restAt(trail.settles + 1);
    return trail;
}

} // namespace arcline::checks
