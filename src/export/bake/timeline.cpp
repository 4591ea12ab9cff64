#include "export/bake/timeline.hpp"

#include "base/text.hpp"
#include "clip/probes.hpp"
#include "document/model/screen.hpp"
#include "export/bake/carrier_cache.hpp"
#include "export/bake/record.hpp"
#include "export/bake/shot_pool.hpp"
#include "export/bake/timeline_range.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace arcline::exchange {
namespace {

using motion::Motion;

class ActorBaker {
public:
    ActorBaker(const Job& job, clip::Interpolation interpolation, clip::TimeRange range, clip::Budget& budget)
        : job_(job), interpolation_(interpolation), range_(range), budget_(budget),
          carriers_(job.motions, range, job.tolerance / 10, job.scene.document.plane == doc::Plane::XY,
                    budget.stop) {}

    const clip::Errors& errors() const { return errors_; }

    // Only the time in which it can change is looked at, so a short shot costs little in a long scene.
    Actor bake(const Motion& motion, std::size_t copy) {
        Actor actor = bakeDuring(motion, copy, activeTimesOf(motion, copy, range_), range_.to - range_.from);
        if (budget_.spent()) return actor;
        for (const Crossing& crossing : Track(motion).crossings(range_.from, range_.to, From::Included, copy))
            actor.markers.push_back(
                {{crossing.marker->name, crossing.time - range_.from, crossing.marker->data}, copy});
        return actor;
    }

    // Without markers, and with keys from 0 to `length`.
    Actor bakeDuring(const Motion& motion, std::size_t copy, const clip::TimeRange& active, double length) {
        if (std::exchange(last_, &motion) != &motion) posed_ = carriers_.shortened(motion);
        const clip::MotionSpan motionSpan(posed_, copy, range_.from + active.from, active.to - active.from,
                                          budget_);
        Actor actor{&motion, copy, clip::nameOf(motion, copy)};
        if (budget_.spent()) return actor;
        double unreported = 0;
        const Placing placing{active.from, length};
        const auto keysOf = [&](const clip::Signal& signal, double tolerance, double& worst) {
            clip::Fit fit = fitForEngines(signal, tolerance, interpolation_, budget_, placing);
            worst = std::max(worst, fit.error);
            return std::move(fit.keys);
        };
        const Axes axes = motionSpan.isCamera() ? job_.axes.forCamera() : job_.axes;
        actor.position = axes.positions(keysOf(motionSpan.position(), job_.tolerance, errors_.position));
        actor.rotation =
            axes.rotations(keysOf(motionSpan.rotation(), clip::rotationTolerance, errors_.rotation));
        if (motionSpan.scales())
            actor.scale = axes.scales(
                keysOf(motionSpan.scale(), std::min(job_.tolerance, clip::scaleTolerance), unreported));
        const auto fromStart = [&](std::vector<double>& times) {
            for (double& time : times)
                time += time > 0 ? active.from : 0;
        };
        if (motionSpan.isCamera()) {
            actor.lens =
                bakeLens(motionSpan, axes, job_.tolerance, [&](const clip::Signal& signal, double allowed) {
                    return keysOf(signal, allowed, unreported);
                });
            fromStart(actor.lens->orthographic);
        }
        actor.channels =
            bakeChannels(motionSpan, job_.tolerance, [&](const clip::Signal& signal, double allowed) {
                return fitForEngines(signal, allowed, clip::Interpolation::Linear, budget_, placing).keys;
            });
        actor.hidden = motionSpan.hidden();
        fromStart(actor.hidden);
        return actor;
    }

private:
    const Job& job_;
    clip::Interpolation interpolation_;
    clip::TimeRange range_;
    clip::Budget& budget_;
    clip::Errors errors_;
    CarrierCache carriers_;
    const Motion* last_ = nullptr;
    Motion posed_; // Stands for `last_`, for all its copies.
};

using Cast = std::vector<std::pair<const Motion*, std::size_t>>;

// Ends early where the list alone is past the budget, since each object takes some keys.
Cast castOf(const Job& job) {
    Cast cast;
    for (const Motion* motion : job.motions) {
        for (std::size_t copy = 0; copy < motion->timing().copies && cast.size() <= clip::Budget::mostKeys;
             ++copy)
            cast.emplace_back(motion, copy);
    }
    return cast;
}

// Judges a crowd by a few of its objects, so that a refusal does not first cost a million keys. The
// costliest count for nothing, as they may be the only ones of their kind.
bool isPlainlyTooLarge(const Job& job, clip::Interpolation interpolation, clip::TimeRange range,
                       const Cast& cast) {
    constexpr int samples = 32;
    constexpr int outliers = 4;
    if (cast.size() < std::size_t{8} * samples) return false;
    const auto crowd = static_cast<double>(cast.size());
    clip::Budget budget{job.budget.stop};
    ActorBaker baker(job, interpolation, range, budget);
    std::array<std::size_t, samples> costs{};
    for (int i = 0; i < samples && !budget.spent(); ++i) {
        const auto& [motion, copy] = cast[static_cast<std::size_t>(crowd * clip::jittered(i, samples))];
        const std::size_t before = budget.keys;
        baker.bake(*motion, copy);
        costs[i] = budget.keys - before;
    }
    std::ranges::sort(costs);
    const double mean = std::accumulate(costs.begin(), costs.end() - outliers, 0.0) / samples;
    return budget.spent() || mean * crowd > 1.1 * clip::Budget::mostKeys;
}

Timeline bakeOver(Job& job, clip::Interpolation interpolation, clip::TimeRange range, Exported& exported) {
    const Cast cast = castOf(job);
    job.budget.keys = isPlainlyTooLarge(job, interpolation, range, cast) ? clip::Budget::mostKeys + 1 : 0;
    ActorBaker baker(job, interpolation, range, job.budget);
    Timeline timeline{{}, range.to - range.from};
    if (job.progress) job.progress->share = 0; // A second, longer bake begins again.
    for (std::size_t i = 0; i < cast.size() && !job.budget.spent(); ++i) {
        const Motion& motion = *cast[i].first;
        const auto bakeFlight = [&](const PooledFlight& flight) {
            return baker.bakeDuring(motion, flight.shot, flight.times, flight.times.to);
        };
        if (!motion.emitter())
            timeline.actors.push_back(baker.bake(motion, cast[i].second));
        else if (cast[i].second == 0)
            std::ranges::move(poolShots(motion, range, bakeFlight, job.budget),
                              std::back_inserter(timeline.actors));
        job.advance(motion.timing().copies);
    }
    exported.keys = job.budget.keys;
    exported.positionError = baker.errors().position;
    exported.rotationError = baker.errors().rotation;
    return timeline;
}

// How many times as long an animation may be made so that it loops.
double longestStretch(std::size_t keys) {
    constexpr double mostTimes = 32;
    constexpr double modestKeys = 100'000;
    return std::clamp(modestKeys / static_cast<double>(keys + 1), 1.0, mostTimes);
}

// In a looping animation, a marker at both ends is one crossing.
void dropEchoes(std::vector<ActorMarker>& markers, double length) {
    std::set<std::pair<std::string, std::size_t>> atStart;
    for (const ActorMarker& marker : markers) {
        if (marker.time < 1e-9) atStart.emplace(marker.name, marker.copy);
    }
    std::erase_if(markers, [&](const ActorMarker& marker) {
        return marker.time > length - 1e-9 && atStart.contains({marker.name, marker.copy});
    });
}

void warnOfRange(const Job& job, clip::TimeRange range, bool loops, const Motion* brokenSpin,
                 Exported& exported) {
    const auto warnOfFirst = [&](auto test, const Message& what,
                                 const Message& advice = "Give a range to choose the times") {
        const auto found = std::ranges::find_if(job.motions, test);
        if (found == job.motions.end()) return;
        exported.warnings.push_back(
            Message("the animation runs from {0} to {1} s, and the track {2} {3}. {4}.", range.from, range.to,
                    inQuotes((*found)->track->name), what, advice));
    };
    warnOfFirst([&](const Motion* motion) { return motion->clock().start < range.from; },
                "starts before that");
    warnOfFirst([&](const Motion* motion) { return motion->timing().recurs() && !loops; },
                "loops on after that",
                "It stops there in this file: to keep it going, export it by itself or as a clip");
    warnOfFirst([&](const Motion* motion) { return motion == brokenSpin && loops; },
                "is partway through a spin when it loops");
}

} // namespace

bool Actor::standsStill() const {
    const auto holds = [](const clip::Channel& keys) {
        return std::ranges::all_of(keys,
                                   [&](const clip::Key& key) { return key.value == keys.front().value; });
    };
    return motion->track->traits().still && holds(position) && holds(rotation) && holds(scale);
}

Timeline bakeTimeline(Job& job, clip::Interpolation interpolation, Exported& exported) {
    clip::TimeRange range = job.request.range ? *job.request.range : defaultRangeOf(job.motions);
    range.to = std::max(range.to, range.from + 0.001); // Engines take no shorter animation.
    Timeline timeline = bakeOver(job, interpolation, range, exported);
    if (job.budget.spent()) return {};

    const Recurrence recurrence(job.motions, range.from);
    const double longest = timeline.length * (job.request.range ? 1 : longestStretch(exported.keys));
    if (const double best = recurrence.bestLength(timeline.length, longest);
        best > timeline.length * (1 + 1e-9)) {
        range.to = range.from + best;
        timeline = bakeOver(job, interpolation, range, exported);
        if (job.budget.spent()) return {};
    }
    timeline.loops = recurrence.comesRound(timeline.length);
    for (Actor& actor : timeline.actors) {
        if (timeline.loops) dropEchoes(actor.markers, timeline.length);
    }
    if (!job.request.range)
        warnOfRange(job, range, timeline.loops, recurrence.brokenSpin(timeline.length), exported);
    warnOfPrecision(job, exported);
    return timeline;
}

void warnOfPrecision(const Job& job, Exported& exported) {
    if (exported.positionError.value_or(0) <= job.tolerance) return;
    exported.warnings.push_back(
        Message("this format's single-precision numbers leave positions off by up to {0} {1}, more than the "
                "tolerance. Keep the motion nearer to the origin and to time 0, or export a clip.",
                roundedNumber(*exported.positionError, 7), doc::isInPixels(job.scene.document) ? "px" : "m"));
}

} // namespace arcline::exchange
