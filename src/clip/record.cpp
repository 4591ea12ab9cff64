#include "clip/record.hpp"

#include "clip/probes.hpp"
#include "document/text.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Clock;
using motion::Motion;

Range wholeScene(const motion::SolvedScene& scene) {
    std::vector<const Motion*> motions;
    double earliest = 0;
    for (const auto& motion : scene.motions) {
        motions.push_back(motion.get());
        earliest = std::min(
            {earliest, motion->clock().start, motion->timing().clockOf(motion->timing().copies).start});
    }
    return {earliest, rangeOf(motions).to};
}

template <class Test>
bool everyCopy(std::size_t copies, const Budget& budget, Test test) {
    for (std::size_t copy = 0; copy < copies; ++copy) {
        if (budget.spent() || !test(copy)) return false;
    }
    return true;
}

bool turnsAlike(const Window& later, const Window& first, bool backward) {
    return std::ranges::all_of(later.probes(probesFor(later.duration())), [&](double time) {
        return sameRotation(later.pose(time), first.pose(backward ? first.duration() - time : time));
    });
}

} // namespace

std::string nameOf(const Motion& motion, std::size_t copy) {
    return copy == 0 ? motion.track->name : concat(motion.track->name, "#", copy);
}

Recorder::Recorder(const motion::SolvedScene& scene, double tolerance, std::optional<Range> range,
                   Budget& budget)
    : tolerance_(tolerance), range_(range ? *range : wholeScene(scene)),
      longestPeriod_(range ? range->to - range->from : infinity), budget_(budget), survey_(scene, range_) {}

Recorder::Recorded Recorder::record(const Motion& motion) {
    const motion::Timing& timing = motion.timing();
    survey_.focusOn(motion);
    std::vector<Vec3> offsets = survey_.offsetsOf(motion, budget_);
    const std::size_t copies = offsets.empty() ? timing.copies : 1;
    const bool restsBefore =
        everyCopy(copies, budget_, [&](std::size_t copy) { return survey_.restsBefore(motion, copy); });
    const bool plain = restsBefore && keepsItsClock(motion, copies);
    const int passes = restsBefore && !plain ? passesInPeriod(motion, copies) : 0;

    // Copies that share the keys play them late or early, so they need some from outside the range.
    const double delay = timing.clockOf(timing.copies).start - timing.clock.start;
    Range span = range_;
    if (!offsets.empty()) span = {span.from - std::max(delay, 0.0), span.to - std::min(delay, 0.0)};
    if (restsBefore)
        span.from = std::max(span.from, timing.clock.start + (offsets.empty() ? std::min(delay, 0.0) : 0));

    Recorded recorded{.takes = {}, .baked = !plain && passes == 0};
    for (std::size_t copy = 0; copy < copies && !budget_.spent(); ++copy) {
        Take take = plain        ? onePass(motion, copy)
                    : passes > 0 ? onePeriod(motion, copy, passes)
                                 : baked(motion, copy, span);
        take.name = nameOf(motion, copy);
        take.data = motion.data;
        take.onlyDuring = motion.onlyDuring;
        take.steering = steeringOf(motion);
        take.copy = copy;
        take.interval = offsets.empty() ? 0 : timing.interval;
        take.offsets = offsets;
        recorded.takes.push_back(std::move(take));
    }
    return recorded;
}

bool Recorder::keepsItsClock(const Motion& motion, std::size_t copies) {
    return everyCopy(copies, budget_, [&](std::size_t copy) {
        return motion.clock().loops() ? survey_.repeatsEachPass(motion, copy, budget_)
                                      : survey_.restsAfter(motion, copy);
    });
}

// A spin or a carrier may come round again only after several passes. Gives 0 if it does not.
int Recorder::passesInPeriod(const Motion& motion, std::size_t copies) {
    constexpr int mostCycles = 16;
    const Clock& clock = motion.clock();
    const auto recurs = [&](const Marker& marker) { return marker.time <= clock.duration; };
    if (!clock.loops() || !std::ranges::all_of(motion.timing().markers, recurs)) return 0;
    const int cycle = clock.loop == Loop::PingPong ? 2 : 1;
    for (int passes = 2; passes <= mostCycles * cycle && passes * clock.duration <= longestPeriod_;
         passes += cycle) {
        const auto repeats = [&](std::size_t copy) {
            return survey_.repeatsEvery(passes * clock.duration, motion, copy, budget_);
        };
        if (everyCopy(copies, budget_, repeats)) return passes;
    }
    return 0;
}

Channel Recorder::rotationIn(const Window& window) {
    Fit rotation = fit(window.rotation(), rotationTolerance, Interpolation::Hermite, budget_);
    errors_.rotation = std::max(errors_.rotation, rotation.error);
    return std::move(rotation.keys);
}

Take Recorder::takeOf(const Window& window, const Clock& clock) {
    Take take;
    take.clock = clock;
    Fit position = fit(window.position(), tolerance_, Interpolation::Hermite, budget_);
    errors_.position = std::max(errors_.position, position.error);
    take.position = std::move(position.keys);
    take.rotation = rotationIn(window);
    if (window.scales())
        take.scale =
            fit(window.scale(), std::min(tolerance_, scaleTolerance), Interpolation::Hermite, budget_).keys;
    if (window.isCamera()) take.size = fit(window.size(), tolerance_, Interpolation::Hermite, budget_).keys;
    take.hidden = window.hidden();
    return take;
}

Take Recorder::onePass(const Motion& motion, std::size_t copy) {
    const Clock clock = motion.timing().clockOf(copy);
    const auto pass = [&](int index) {
        return Window(motion, copy, clock.start + index * clock.duration, clock.duration, budget_, index > 0);
    };
    const Window first = pass(0);
    Take take = takeOf(first, clock);
    take.markers = motion.timing().markersOf(copy);
    if (!clock.loops()) return take;
    const bool returns = clock.loop == Loop::PingPong;
    if (returns && !turnsAlike(pass(1), first, true)) take.rotationBack = rotationIn(pass(1));
    const Window again = pass(returns ? 2 : 1);
    if (!turnsAlike(again, first, false)) take.rotationAgain = rotationIn(again);
    return take;
}

Take Recorder::onePeriod(const Motion& motion, std::size_t copy, int passes) {
    const Clock clock = motion.timing().clockOf(copy);
    const double period = passes * clock.duration;
    Take take =
        takeOf(Window(motion, copy, clock.start, period, budget_), {clock.start, period, Loop::Repeat});
    for (int pass = 0; pass < passes; ++pass) {
        const bool backward = clock.loop == Loop::PingPong && pass % 2 == 1;
        std::vector<Marker> markers = motion.timing().markersOf(copy);
        if (backward) std::ranges::reverse(markers);
        for (Marker& marker : markers) {
            // One before the start fires once. One at a ping-pong's turn belongs to the forward pass.
            const bool atTurn = marker.time == 0 || marker.time == clock.duration;
            if ((pass > 0 && marker.time < 0) || (backward && atTurn)) continue;
            const double within = backward ? clock.duration - marker.time : marker.time;
            marker.time = std::min(pass * clock.duration + within, period);
            take.markers.push_back(std::move(marker));
        }
    }
    return take;
}

Take Recorder::baked(const Motion& motion, std::size_t copy, Range span) {
    const Window window(motion, copy, span.from, std::max(span.to - span.from, 0.0), budget_);
    Take take = takeOf(window, {span.from, window.duration(), Loop::Once});
    take.markers = window.markers();
    return take;
}

} // namespace arcline::clip
