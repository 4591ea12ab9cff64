#include "motion/core/firings.hpp"

#include "document/model/limits.hpp"
#include "motion/core/scatter.hpp"

#include <algorithm>
#include <utility>

namespace arcline::motion {

void addOccurrences(const Timing& source, std::size_t copy, std::string_view marker,
                    std::vector<Firing>& firings) {
    const Clock clock = source.clockOf(copy);
    const std::size_t first = firings.size();
    const auto add = [&](double time) {
        const bool laps = clock.loops() && time >= clock.loopFrom && time <= clock.duration;
        const bool refired = time >= 0 && time <= clock.period;
        firings.push_back({clock.start + time, laps ? clock.cycle() : refired ? clock.period : 0, copy});
        if (laps && clock.loop == Loop::PingPong && time > clock.loopFrom && time < clock.duration)
            firings.push_back({clock.when(1, time), clock.cycle(), copy});
    };
    for (const Marker& own : source.markersOf(copy)) {
        if (own.name == marker) add(own.time);
    }
    if (firings.size() == first) add(marker == "start" ? 0 : clock.duration);
    std::ranges::stable_sort(std::span(firings).subspan(first), {}, &Firing::time);
}

Laps lapsToOutlast(const Firing& firing, double seconds) {
    if (firing.period == 0) return {};
    return {0, std::max(std::ceil(seconds / firing.period - 1e-9), 1.0)};
}

Laps lapsToRepeat(const Firing& firing, double seconds, const Rhythm& read, double most) {
    constexpr double horizon = 600;
    const Laps least = lapsToOutlast(firing, seconds);
    if (firing.period == 0 || read.isStill()) return least;
    const double together = combined({.period = firing.period}, read).period;
    const double round = std::round(together / firing.period);
    const Laps exact{std::max(std::ceil((read.until - firing.time) / firing.period - 1e-9), 0.0),
                     round * std::max(std::ceil(least.looped / round), 1.0)};
    const double room =
        std::max(std::min(std::ceil(horizon / firing.period), std::floor(most)), least.looped);
    return exact.count() <= room ? exact : Laps{0, room};
}

void addLaps(const Firing& firing, const Laps& laps, std::vector<Firing>& firings) {
    for (std::size_t lap = 0; lap < static_cast<std::size_t>(laps.count()); ++lap) {
        const auto number = static_cast<double>(lap);
        firings.push_back({firing.time + number * firing.period,
                           number < laps.entrance ? 0 : laps.looped * firing.period, firing.source});
    }
}

void solveForEachFiring(Motion& motion, const Site& from, const Site& target, std::optional<doc::Plane> plane,
                        const std::function<void(std::shared_ptr<const CopyLayout>)>& solve) {
    std::vector<Firing> firsts;
    addOccurrences(from.trajectory->timing(), 0, *doc::firedAt(*motion.track), firsts);
    const std::shared_ptr<const CopyLayout> volley = layOut(motion.track->copies, plane);
    const std::size_t count = volley ? volley->size() : 1;
    const Rhythm read = combined(rhythmOfPlace(from), rhythmOfPlace(target));
    // How many laps a flight outlasts is known only once it is solved, and more laps may have longer ones.
    for (double longest = 0, solved = 0;;) {
        std::vector<Laps> laps;
        double shots = 0;
        for (const Firing& firing : firsts) {
            laps.push_back(lapsToRepeat(firing, longest, read,
                                        doc::mostCopies / static_cast<double>(count * firsts.size())));
            shots += laps.back().count() * static_cast<double>(count);
        }
        if (shots <= solved) return;
        if (shots > doc::mostCopies) {
            motion.status = {Status::Kind::Unsolvable, doc::describeManyShots(shots)};
            return motion.trajectory.reset();
        }
        std::vector<Firing> firings;
        for (std::size_t i = 0; i < firsts.size(); ++i)
            addLaps(firsts[i], laps[i], firings);
        std::ranges::stable_sort(firings, {}, &Firing::time);
        std::vector<Copy> copies;
        for (std::size_t index = 0; index < firings.size() * count; ++index) {
            Copy& copy = copies.emplace_back(volley ? (*volley)[index % count] : Copy{});
            copy.delay += firings[index / count].time - firings[0].time;
            copy.period = firings[index / count].period;
        }
        const std::size_t spaced = volley && volley->spaced() < count ? volley->spaced() : copies.size();
        solve(std::make_shared<const CopyLayout>(std::move(copies), spaced));
        if (!motion.trajectory) return;
        solved = shots;
        for (std::size_t copy = 0; copy < motion.timing().copies; ++copy)
            longest = std::max(longest, motion.timing().clockOf(copy).duration);
    }
}

Rhythm rhythmOfPlace(const Site& site, std::size_t copy) {
    if (!site.moves()) return {};
    Rhythm rhythm = rhythmOf(site, copy);
    if (std::exchange(rhythm.firstPassDiffers, false))
        rhythm.until = std::max(rhythm.until, site.trajectory->timing().clockOf(copy).end());
    return rhythm;
}

} // namespace arcline::motion
