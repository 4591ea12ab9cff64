#include "motion/sequence/plays.hpp"

#include "motion/core/scatter.hpp"
#include "motion/core/single_pass.hpp"

#include <algorithm>

namespace arcline::motion {

std::vector<Marker> markersPassed(const Timing& part, bool reverse) {
    const Clock& clock = part.clock;
    const double length = playedLength(clock);
    std::vector<Marker> passed = part.markers;
    for (const Marker& marker : part.markers) {
        if (length > clock.duration && marker.time >= clock.loopFrom && marker.time < clock.duration)
            passed.push_back({marker.name, length - (marker.time - clock.loopFrom), marker.data});
    }
    sortByTime(passed);
    if (!reverse) return passed;
    std::ranges::reverse(passed);
    for (Marker& marker : passed)
        marker.time = length - marker.time;
    return passed;
}

double playedLength(const Clock& part) {
    return part.duration + (part.loop == Loop::PingPong ? part.lap() : 0);
}

std::vector<Play> playsOf(const doc::Sequence& sequence, const TimingOf& timingOf) {
    const std::vector<doc::SequenceStep>& steps = sequence.steps;
    auto shows =
        static_cast<std::size_t>(std::ranges::find(steps, false, &doc::SequenceStep::waits) - steps.begin());
    std::vector<Play> plays;
    double time = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const doc::SequenceStep& step = steps[i];
        if (!step.waits()) shows = i;
        const double seconds =
            (step.waits() ? step.wait.value_or(0) : playedLength(timingOf(step.track).clock)) / step.speed;
        const double begins = time;
        for (int done = 1; done <= step.repeat; ++done) {
            const double ends = begins + done * seconds;
            plays.push_back({i, shows, time, ends, std::min(step.blend, ends - time), steps[shows].speed,
                             steps[shows].reverse});
            time = ends;
        }
    }
    return plays;
}

std::optional<std::size_t> firstLooped(const doc::Sequence& sequence, std::span<const Play> plays,
                                       const doc::Document& document) {
    if (sequence.loopFrom.empty()) return 0;
    const std::optional<std::size_t> step = doc::findStep(sequence, sequence.loopFrom, document);
    if (!step) return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find(plays, *step, &Play::step) - plays.begin());
}

Timing sequenceTiming(const doc::Track& track, double anchor, std::span<const Play> plays, std::size_t looped,
                      const TimingOf& timingOf, const doc::Document& document) {
    const doc::Sequence& sequence = *track.as<doc::Sequence>();
    Timing timing = singlePass(track, anchor, plays.back().ends);
    if (sequence.loop != Loop::Once && plays[looped].begins < plays.back().ends) {
        timing.clock.loop = sequence.loop;
        timing.clock.loopFrom = plays[looped].begins;
        timing.blendsSeam = sequence.loop == Loop::Repeat && plays[looped].blend > 0;
    }

    const double loopFrom = timing.clock.loopFrom;
    const std::vector<std::string_view> names = doc::stepNames(sequence, document);
    std::vector<Marker> markers;
    std::vector<Marker> passed;
    for (std::size_t i = 0; i < plays.size(); ++i) {
        const Play& play = plays[i];
        const std::string_view name = names[play.step];
        if (!name.empty()) markers.push_back({std::string(name), play.begins, {}});
        if (play.waits()) continue;
        const Timing& part = timingOf(sequence.steps[play.step].track);
        if (i == 0 || plays[i - 1].step != play.step) passed = markersPassed(part, play.reverse);
        for (const Marker& marker : passed) {
            double time = play.begins + marker.time / play.speed;
            if (marker.time <= playedLength(part.clock)) time = std::min(time, play.ends);
            // What ends the entrance is not part of the loop.
            if (i < looped && loopFrom > 0 && time == loopFrom) time = std::nextafter(time, 0.0);
            markers.push_back({marker.name, time, marker.data});
        }
    }
    timing.markers.insert(timing.markers.end(), markers.begin(), markers.end());
    sortByTime(timing.markers);
    timing.addCopies(layOut(track.copies, document.plane));
    return timing;
}

} // namespace arcline::motion
