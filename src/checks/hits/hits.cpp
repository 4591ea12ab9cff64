#include "checks/hits/hits.hpp"

#include "base/text.hpp"
#include "checks/contact.hpp"
#include "checks/hits/crowd.hpp"
#include "checks/hits/meetings.hpp"
#include "motion/core/rhythm.hpp"

namespace arcline::checks {
namespace {

constexpr std::size_t mostMeetings = 1000;
constexpr std::size_t mostMeetingsListed = 20;

/// Of all of a track's copies together.
struct Showing {
    motion::Rhythm rhythm;
    double vanishes = infinity;

    explicit Showing(const motion::Motion& motion)
        : rhythm(motion::rhythmOf(motion::Site{Vec3(0), motion.trajectory})) {
        const motion::Timing& timing = motion.timing();
        const double lag = std::max(rhythm.until - timing.clock.start, 0.0);
        for (std::size_t copy = 0; copy < timing.copies; ++copy) {
            const motion::Clock clock = timing.clockOf(copy);
            rhythm.from = std::min(rhythm.from, clock.start);
            rhythm.until = std::max(rhythm.until,
                                    clock.loops() ? clock.start + lag
                                                  : clock.end() + std::max(lag - timing.clock.duration, 0.0));
            if (clock.period > 0 && clock.period != rhythm.period)
                rhythm = combined(rhythm, {.period = clock.period});
        }
        if (motion.onlyDuring && !timing.recurs()) vanishes = timing.lastEnd();
    }
};

// Until one is gone, or both are at rest, or they have come round together.
Stretch timesOfInterest(const motion::Motion& motion, const motion::Motion& other) {
    const Showing one(motion);
    const Showing two(other);
    const motion::Rhythm both = combined(one.rhythm, two.rhythm);
    const double from = std::min(both.from, 0.0);
    if (const double gone = std::min(one.vanishes, two.vanishes); gone < infinity) return {from, gone};
    const auto bodies = static_cast<double>(motion.timing().copies + other.timing().copies);
    const double longer = std::max(one.rhythm.period, two.rhythm.period);
    constexpr double withoutPeriod = 60;
    const double most =
        longer < infinity ? longer * std::clamp(std::floor(1e5 / bodies), 1.0, 1000.0) : withoutPeriod;
    // Two that never move are looked at for an instant.
    return {from, std::max(both.until + std::min(both.period, most), from + 1e-6)};
}

std::vector<Meeting> meetingsOf(const motion::SolvedScene& scene, const motion::Motion& many,
                                const motion::Motion& few, const std::atomic<bool>* stop) {
    const Stretch times = timesOfInterest(many, few);
    // With the error of two fits, so that points can meet, and so does what ends on the other's surface.
    const double reach = many.track->bodyRadius() + few.track->bodyRadius() + skin / 5;
    Meetings meetings(reach, mostMeetings, &many == &few, stop);
    const CrowdView all{.from = times.from, .until = times.to, .leastInBatch = 1 << 17, .stop = stop};
    forEachBatch(scene, few, all, [&](std::span<const Body> others) {
        Bounds region;
        Stretch shown{infinity, -infinity};
        for (const Body& other : others) {
            region.add(other.bounds(times.from, times.to));
            for (const Stride& stride : other.strides(times.from, times.to))
                shown = {std::min(shown.from, stride.from), std::max(shown.to, stride.to)};
        }
        if (region.empty()) return meetings.horizon();
        region = region.grown(reach + skin);
        const CrowdView near{std::max(shown.from, times.from),
                             std::min(shown.to, times.to),
                             {&region, 1},
                             others.size(),
                             stop};
        forEachBatch(scene, many, near, [&](std::span<const Body> bodies) {
            meetings.find(bodies, others, near.from, near.until);
            return meetings.horizon();
        });
        return meetings.horizon();
    });
    return meetings.found();
}

void reportMeetings(const motion::Motion& motion, const motion::Motion& other,
                    const std::vector<Meeting>& meetings, std::vector<Finding>& findings) {
    const std::size_t listed = std::min(meetings.size(), mostMeetingsListed);
    for (std::size_t i = 0; i < listed; ++i) {
        const Meeting& meeting = meetings[i];
        Finding finding{Finding::Kind::Collision, motion.track->id, meeting.copy,
                        other.track->name,        meeting.from,     meeting.to};
        Message message("{0} hits {1} {2}", subjectOf(motion, meeting.copy),
                        subjectOf(other, meeting.otherCopy), describeTimes({meeting.from, meeting.to}));
        if (i + 1 == listed && meetings.size() > listed) {
            const std::size_t more = meetings.size() - listed;
            message =
                meetings.size() == mostMeetings
                    ? Message("{0}, and at least {1} more after that", message, more)
                    : Message("{0}, and {1} more after that, until {2} s", message, more, meetings.back().to);
            for (const Meeting& later : std::span(meetings).subspan(listed))
                finding.recurs.push_back(later.from);
        }
        finding.message = Message("{0}. {1}.", message, Message("Move one of them, or change its timing"));
        findings.push_back(std::move(finding));
    }
}

} // namespace

void checkHits(const motion::SolvedScene& scene, const motion::Motion& motion, const std::atomic<bool>* stop,
               std::vector<Finding>& findings) {
    const std::vector<doc::Id>& hits = motion.track->hits;
    for (auto id = hits.begin(); id != hits.end(); ++id) {
        const motion::Motion* other = scene.find(*id);
        if (!other || !other->status.solved() || other->track->part || std::find(hits.begin(), id, *id) != id)
            continue;
        const bool swapped = other->timing().copies > motion.timing().copies;
        std::vector<Meeting> meetings =
            swapped ? meetingsOf(scene, *other, motion, stop) : meetingsOf(scene, motion, *other, stop);
        for (Meeting& meeting : meetings) {
            if (swapped) std::swap(meeting.copy, meeting.otherCopy);
        }
        reportMeetings(motion, *other, meetings, findings);
    }
}

} // namespace arcline::checks
