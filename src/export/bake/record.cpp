// Chooses how each motion is stored, from how it is put together.
#include "export/bake/record.hpp"

#include "export/bake/composer.hpp"
#include "motion/core/rhythm.hpp"

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>

namespace arcline::clip {
namespace {

using motion::Clock;
using motion::Motion;
using motion::Rhythm;

// Fitting a whole pose asks every carrier, so in a long chain the cost would grow with the square.
bool ridesDeeperThan(const motion::Site& site, int depth) {
    return std::ranges::any_of(motion::takeApart(site).levels, [&](const motion::Parts::Level& level) {
        const motion::Site& carrier = level.instance->carrier();
        return carrier.moves() && (depth == 0 || ridesDeeperThan(carrier, depth - 1));
    });
}

// Copies that start at other times meet a moving track elsewhere.
bool copiesMeetTracks(const Motion& motion) {
    return motion.timing().copies > 1 &&
           std::ranges::any_of(stepsOf(motion::siteOf(motion), 0, false), [](const PlannedStep& planned) {
               const bool meets =
                   planned.step.kind == Step::Kind::Look || planned.step.kind == Step::Kind::Ride;
               return meets && !motion::rhythmOf(planned.link).isStill();
           });
}

// The passes after which the whole pose comes round: 1 if it rests or repeats by its own clock, 0 if never or
// late.
int passesInPeriod(const Motion& motion, std::size_t copy, double longest) {
    const Clock clock = motion.timing().clockOf(copy);
    const Rhythm links = motion::rhythmOfLinks(motion::siteOf(motion), copy);
    if (links.from < clock.start) return 0;
    if (clock.period > 0) return links.isStill() ? 1 : 0;
    if (!clock.loops()) return links.period == 0 && links.until <= clock.end() ? 1 : 0;

    const Rhythm whole = motion::rhythmOf(motion, copy);
    const int cycle = clock.loop == Loop::PingPong ? 2 : 1;
    // A ping-pong's way back has its own rotation, but not its own position.
    const bool retraces = cycle == 1 || motion::rhythmOfLinks({Vec3(0), motion.trajectory}).isStill();
    const double settled = motion::rhythmOf(motion.timing(), copy).until;
    if (retraces && whole.repeatsEvery(clock.cycle(), settled)) return 1;

    constexpr int mostCycles = 16;
    const auto recurs = [&](const Marker& marker) { return marker.time <= clock.duration; };
    if (whole.firstPassDiffers || !std::ranges::all_of(motion.timing().markersOf(copy), recurs)) return 0;
    // Markers where a ping-pong sets out come in reverse order on each return, which no longer loop can say.
    if (cycle == 2 && std::ranges::count(motion.timing().markersOf(copy), clock.loopFrom, &Marker::time) > 1)
        return 0;
    for (int passes = 2; passes <= mostCycles * cycle && passes * clock.lap() <= longest; passes += cycle) {
        if (whole.repeatsEvery(passes * clock.lap(), settled)) return passes;
    }
    return 0;
}

// Copies with passes of their own must agree.
int passesInPeriod(const Motion& motion, double longest) {
    const int passes = copiesMeetTracks(motion) ? 0 : passesInPeriod(motion, 0, longest);
    for (std::size_t copy = 1; passes > 0 && copy <= motion.timing().own.size(); ++copy) {
        if (passesInPeriod(motion, copy, longest) != passes) return 0;
    }
    return passes;
}

using FitCopy = std::function<KeyedTrack(TrackFitter&, std::size_t copy)>;

// Copies that differ are the bulk of a shoal's export, and none needs another, so each core takes the next.
std::vector<KeyedTrack> fitCopies(std::size_t count, const FitCopy& fitCopy, double tolerance, Errors& errors,
                                  Budget& budget) {
    std::vector<KeyedTrack> keyedTracks(count);
    std::size_t next = 0;
    std::mutex shared;
    const auto work = [&] {
        std::unique_lock lock(shared);
        while (next < count && !budget.spent()) {
            const std::size_t copy = next++;
            const std::size_t before = budget.keys;
            Budget own = budget;
            TrackFitter fitter({tolerance, rotationTolerance}, tolerance, own);
            lock.unlock();
            keyedTracks[copy] = fitCopy(fitter, copy);
            lock.lock();
            budget.keys += own.keys - before;
            errors = errors.atLeast(fitter.found());
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        others.push_back(std::async(std::launch::async | std::launch::deferred, work));
    work();
    for (std::future<void>& other : others)
        other.get();
    return keyedTracks;
}

std::vector<KeyedTrack> fitWhole(const Motion& motion, int passes, TimeRange range, double tolerance,
                                 Errors& errors, Budget& budget) {
    const motion::Timing& timing = motion.timing();
    const bool linked = copiesMeetTracks(motion);
    const std::vector<Vec3> offsets = linked ? std::vector<Vec3>() : offsetsOf(motion, budget);

    // Copies that share the keys play them late or early, so they need some from outside the range.
    const double delay = timing.clockOf(timing.copies).start - timing.clock.start;
    if (!offsets.empty()) range = {range.from - std::max(delay, 0.0), range.to - std::min(delay, 0.0)};
    TimeRange span = range;
    if (!linked && motion::rhythmOfLinks(motion::siteOf(motion)).from >= timing.clock.start)
        span.from = std::max(span.from, offsets.empty() ? timing.firstStart() : timing.clock.start);

    const auto fitCopy = [&](TrackFitter& fitter, std::size_t copy) {
        KeyedTrack keyed = passes == 1  ? fitter.onePass(motion, copy)
                           : passes > 1 ? fitter.onePeriod(motion, copy, passes)
                                        : fitter.baked(motion, copy, span, range.from);
        keyed.offsets = offsets;
        return keyed;
    };
    return fitCopies(offsets.empty() ? timing.copies : 1, fitCopy, tolerance, errors, budget);
}

} // namespace

Recorded record(std::span<const Motion* const> motions, double tolerance, std::optional<TimeRange> range,
                bool flat, Budget& budget, const std::function<void()>& afterEach) {
    Composer composer(tolerance, flat, budget);
    Recorded recorded;
    for (const Motion* motion : motions) {
        const int passes =
            motion->emitter() ? 0 : passesInPeriod(*motion, range ? range->to - range->from : infinity);
        const bool whole = range || (passes > 0 && !ridesDeeperThan(motion::siteOf(*motion), 3));
        std::vector<KeyedTrack> keyedTracks =
            motion->emitter() ? std::vector{composer.composePattern(*motion)}
            : whole
                ? fitWhole(*motion, passes, range.value_or(TimeRange{}), tolerance, recorded.errors, budget)
                : composer.compose(*motion);
        if (budget.spent()) return recorded;
        afterEach();
        const FacingAxes facingAxes = steeringOf(*motion);
        for (std::size_t copy = 0; copy < keyedTracks.size(); ++copy) {
            KeyedTrack& keyed = recorded.clip.tracks.emplace_back(std::move(keyedTracks[copy]));
            keyed.name = nameOf(*motion, copy);
            keyed.data = motion->data;
            keyed.onlyDuring = motion->onlyDuring;
            keyed.facingAxes = facingAxes;
            if (motion->missile && copy == 0) keyed.missile = *motion->missile;
            if (copy == 0) keyed.tiedEnds = motion->tiedEnds;
            keyed.copy = copy;
            keyed.interval = keyed.offsets.empty() ? 0 : motion->timing().copy(1).delay;
        }
    }
    recorded.clip.parts = composer.fitParts();
    recorded.errors = recorded.errors.atLeast(composer.errors());
    return recorded;
}

} // namespace arcline::clip
