#include "export/bake/timeline_range.hpp"

#include "motion/core/parts.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

using motion::Motion;
using motion::Rhythm;

constexpr double unseenDegrees = 1e-6;

// Markers, channels and visibility keep the clock, even on a track that stands still.
Rhythm rhythmOfEvents(const Motion& motion, std::size_t copy) {
    if (!motion.onlyDuring && motion.allChannels().empty() && motion.timing().markersOf(copy).empty())
        return {};
    return rhythmOf(motion.timing(), copy);
}

bool hasLoneMarker(const Motion& motion, std::size_t copy, double from) {
    const motion::Clock clock = motion.timing().clockOf(copy).asLoop();
    return std::ranges::any_of(motion.timing().markersOf(copy), [&](const Marker& marker) {
        const bool recurs = clock.loops() && marker.time >= clock.loopFrom && marker.time <= clock.duration;
        return !recurs && clock.start + marker.time >= from;
    });
}

} // namespace

clip::TimeRange defaultRangeOf(std::span<const Motion* const> motions) {
    clip::TimeRange range = clip::rangeOf(motions);
    for (const Motion* motion : motions) {
        const motion::Timing& timing = motion->timing();
        for (std::size_t copy = 0; copy < timing.copies; ++copy) {
            if (const std::vector<Marker>& markers = timing.markersOf(copy); !markers.empty())
                range.from = std::min(range.from, timing.clockOf(copy).start + markers.front().time);
        }
    }
    return range;
}

clip::TimeRange activeTimesOf(const Motion& motion, std::size_t copy, const clip::TimeRange& range) {
    // With a margin, so that a jump at either end lies inside; from a round time, so that keys' times stay
    // plain.
    constexpr double margin = 0.01;
    const Rhythm rhythm = combined(rhythmOf(motion, copy), rhythmOfEvents(motion, copy));
    const double length = range.to - range.from;
    const double from =
        std::clamp((std::floor((rhythm.from - range.from) / margin) - 1) * margin, 0.0, length);
    return {from, rhythm.period > 0 ? length : std::clamp(rhythm.until - range.from + margin, from, length)};
}

Recurrence::Recurrence(std::span<const Motion* const> motions, double from) : from_(from) {
    for (const Motion* motion : motions) {
        const motion::Site site = siteOf(*motion);
        for (std::size_t copy = 0; copy < motion->timing().copies; ++copy) {
            happensOnce_ = happensOnce_ || hasLoneMarker(*motion, copy, from);
            if (const motion::Clock clock = motion->timing().clockOf(copy);
                clock.period > 0 && motion->onlyDuring) {
                // Before it is first fired it is hidden, as it is between its flights.
                const Rhythm shown{clock.start, clock.end() - clock.period, clock.period};
                rhythm_ = combined(rhythm_, combined(shown, rhythmOfLinks(site, copy)));
                continue;
            }
            const Rhythm ofPosition = rhythmOf(motion::Site{.trajectory = site.trajectory}, copy);
            for (const Rhythm& part : {ofPosition, rhythmOfLinks(site, copy), rhythmOfEvents(*motion, copy)})
                rhythm_ = combined(rhythm_, part);
            rhythm_.until = std::max(rhythm_.until, rhythmOf(site, copy).until);
        }
        loops_ = loops_ || motion->timing().recurs();
        if (!motion->clock().loops()) continue;
        const Vec3 spin = takeApart(site).spin();
        for (const double rate : {spin.x, spin.y, spin.z}) {
            if (rate != 0) spins_.push_back({motion, rate});
        }
    }
}

bool Recurrence::comesRound(double seconds) const {
    return loops_ && !happensOnce_ && rhythm_.repeatsEvery(seconds, from_);
}

double Recurrence::Spin::degreesOff(double seconds) const {
    return std::abs(std::remainder(rate * seconds, 360));
}

const Recurrence::Spin* Recurrence::worstSpin(double seconds) const {
    const auto worst =
        std::ranges::max_element(spins_, {}, [&](const Spin& spin) { return spin.degreesOff(seconds); });
    return worst != spins_.end() && worst->degreesOff(seconds) > unseenDegrees ? &*worst : nullptr;
}

const Motion* Recurrence::brokenSpin(double seconds) const {
    const Spin* spin = worstSpin(seconds);
    return spin ? spin->motion : nullptr;
}

double Recurrence::bestLength(double shortest, double longest) const {
    constexpr int mostTries = 1000;
    const double step = rhythm_.period > 0 ? rhythm_.period : shortest;
    const double fewest = std::ceil(shortest / step - 1e-9);
    double best = shortest;
    double leastOff = infinity;
    for (int more = 0; more < mostTries && leastOff > 0; ++more) {
        const double seconds = (fewest + more) * step;
        if (!(seconds <= longest * (1 + 1e-9)) || !comesRound(seconds)) break;
        const Spin* spin = worstSpin(seconds);
        const double off = spin ? spin->degreesOff(seconds) : 0;
        if (off > leastOff - unseenDegrees) continue;
        best = seconds;
        leastOff = off;
    }
    return best;
}

} // namespace arcline::exchange
