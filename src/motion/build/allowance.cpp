#include "motion/build/allowance.hpp"

#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "motion/agent/crowd.hpp"
#include "motion/camera/camera_track.hpp"
#include "motion/emitter/chased_way.hpp"

#include <algorithm>
#include <cmath>

namespace arcline::motion {
namespace {

// With the piece of flight that a bounce's marker stands for.
constexpr double bytesPerMarker = 128;
// Copies that have markers of their own have their own keys too.
constexpr double bytesPerKey = 64;

// Looking at ten targets costs about as much as an agent's step.
double stepsOf(const doc::Camera& camera, double seconds) {
    return std::ceil(seconds * cameraStepRate) *
           std::max(static_cast<double>(camera.targets.size()) / 10, 1.0);
}

} // namespace

Allowance::Allowance(const doc::Document& document, const doc::Dependencies& dependencies)
    : document_(document), dependencies_(dependencies), crowding_(document.tracks.size()),
      copies_{doc::mostCopiesInAll}, markerBytes_{doc::mostMarkerBytes}, steps_{doc::mostSteps},
      reports_{doc::mostPoints}, plays_{doc::mostPlaysInAll} {
    for (const doc::Task& task : dependencies.order()) {
        if (task.stage != doc::Stage::Timing) continue;
        const doc::Track& track = *document.tracks[task.track];
        const Crowding& own = crowding_[task.track] = crowdingOf(track, dependencies);
        if (own.copies > 1) copies_.known += own.copies;
        if (own.derived) markerBytes_.known += own.markerBytes * (own.eachHasMarkers ? own.copies : 1);
        if (track.as<doc::Sequence>() && own.plays <= doc::mostPlays) plays_.known += own.plays;
        const auto* agent = track.as<doc::Agent>();
        if (agent && agent->duration <= doc::longestRun) steps_.known += stepCount(*agent);
        const doc::Track* flown = missileOf(track, document);
        if (const auto* missile = flown ? flown->as<doc::Missile>() : nullptr)
            steps_.known += own.copies *
                            std::ceil(std::min(missile->duration, doc::longestRun) * Missile::stepsPerSecond);
    }
    restart();
}

Allowance::Crowding Allowance::crowdingOf(const doc::Track& track,
                                          const doc::Dependencies& dependencies) const {
    Crowding own;
    if (track.as<doc::Sequence>() && !dependencies.selfPlaying(dependencies.indexOf(track.id)))
        own = crowdingOf(*track.as<doc::Sequence>());
    if (const doc::Id source = track.traits().replays; source != doc::Id::None) {
        own = crowding_[dependencies.indexOf(source)];
        own.derived = own.markerBytes > 0;
    } else if (track.copies) {
        own.copies = track.copies->count;
        own.eachHasMarkers = own.derived = track.copies->vary.speed > 0;
    }
    if (const auto* path = track.as<doc::Path>()) own.returns = path->loop == Loop::PingPong;
    if (const auto* emitter = track.as<doc::Emitter>()) {
        const bool each = emitter->each && emitter->from.linked();
        const double shots = 1.0 * emitter->bursts * emitter->count *
                             (each ? crowding_[dependencies.indexOf(emitter->from.track)].copies : 1);
        // One that is past its own limit is refused with its count, and leaves the others alone.
        own.copies = shots <= doc::mostCopies ? shots : 1;
        own.eachHasMarkers = own.derived =
            emitter->speedStep != 0 || emitter->speedJitter > 0 || emitter->stopAt;
        if (emitter->of != doc::Id::None)
            own.markerBytes = crowding_[dependencies.indexOf(emitter->of)].markerBytes;
    }
    if (const auto* launch = track.as<doc::Launch>()) {
        own.eachHasMarkers = own.derived = own.copies > 1;
        own.markerBytes = bytesPerMarker * (1.0 + (launch->bounces ? launch->bounces->count : 0));
    }
    if (track.as<doc::Missile>()) {
        own.eachHasMarkers = own.derived = own.copies > 1;
        own.markerBytes = bytesPerMarker;
    }
    // A modifier is timed anew for each copy that has markers of its own.
    own.markerBytes += 2 * bytesPerMarker * static_cast<double>(track.modifiers.size());
    for (const doc::Marker& marker : track.markers)
        own.markerBytes +=
            bytesPerMarker + static_cast<double>(marker.name.size() + printJsonLine(marker.data).size());
    for (const doc::Channel& channel : track.channels)
        own.markerBytes += bytesPerKey * static_cast<double>(channel.keys.size());
    return own;
}

Allowance::Crowding Allowance::crowdingOf(const doc::Sequence& sequence) const {
    Crowding own{.derived = true, .returns = sequence.loop == Loop::PingPong};
    for (const doc::SequenceStep& step : sequence.steps) {
        const Crowding part = step.waits() ? Crowding{} : crowding_[dependencies_.indexOf(step.track)];
        const std::size_t name =
            step.name.size() +
            (step.waits() ? 0 : document_.tracks[dependencies_.indexOf(step.track)]->name.size());
        const double passes = part.returns ? 2 : 1;
        own.plays += step.repeat * std::max(part.plays, 1.0);
        if (own.plays > doc::mostPlays) return {.plays = doc::mostPlays + 1, .step = own.step};
        own.markerBytes +=
            step.repeat * (bytesPerMarker + static_cast<double>(name) + passes * part.markerBytes);
        ++own.step;
    }
    return own;
}

Expected<void> Allowance::check(std::size_t track) const {
    const doc::Track& own = *document_.tracks[track];
    if (const Message* cause = dependencies_.selfPlaying(track)) return Failure{*cause};
    if (own.as<doc::Sequence>() && crowding_[track].plays > doc::mostPlays)
        return Failure{Message("with steps[{0}] it plays more than {1} steps, counting repeats and the "
                               "sequences in it. Lower \"repeat\", or use \"loop\"",
                               crowding_[track].step, doc::mostPlays)};
    if (own.as<doc::Sequence>() && plays_.refused)
        return Failure{
            Message(R"(the sequences together play more than {0} steps. Lower "repeat", or use "loop")",
                    doc::mostPlaysInAll)};
    const auto* agent = own.as<doc::Agent>();
    if (agent && agent->duration > doc::longestRun)
        return Failure{
            Message(R"(its "duration" is {0} s, and an agent is stepped for at most {1} s. Shorten it)",
                    agent->duration, doc::longestRun)};
    if (steps_.refused && (own.traits().stepped || missileOf(own, document_)))
        return Failure{
            Message("the agents, cameras and missiles together would take more than {0} steps, at 60 a "
                    "second each. Shorten their durations, or use fewer",
                    doc::mostSteps)};
    if (copies_.refused && (crowding_[track].copies > 1 || crowding_[track].grows))
        return Failure{
            Message("the tracks together have more than {0} copies, those of instances included. Use fewer",
                    doc::mostCopiesInAll)};
    if (markerBytes_.refused && crowding_[track].derived)
        return Failure{Message("the markers and bounces of all copies and instances would take more than {0} "
                               "MB. Use fewer of them",
                               doc::mostMarkerBytes / megabyte)};
    if (const auto* feed = own.as<doc::Feed>(); reports_.refused && feed && feed->source)
        return Failure{Message("the feeds' sources together would report more than {0} times. Raise their "
                               "\"interval\", or use fewer",
                               doc::mostPoints)};
    return {};
}

void Allowance::addCamera(const doc::Camera& camera, double seconds) {
    steps_.found += stepsOf(camera, seconds);
}

void Allowance::addReports(std::size_t count) {
    reports_.found += static_cast<double>(count);
}

void Allowance::addShots(std::size_t track, std::size_t copies) {
    Crowding& own = crowding_[track];
    const double more = std::max(static_cast<double>(copies) - own.copies, 0.0);
    copies_.found += more;
    markerBytes_.found += own.eachHasMarkers ? more * own.markerBytes : 0;
    own.grows = more > 0;
}

bool Allowance::camerasMayOverdraw() const {
    double steps = steps_.known;
    for (const auto& track : document_.tracks) {
        if (const auto* camera = track->as<doc::Camera>())
            steps += stepsOf(*camera, camera->duration.value_or(doc::longestRun));
    }
    return !steps_.refused && steps > steps_.most;
}

bool Allowance::overdrawn() const {
    return std::ranges::any_of(std::array{&steps_, &reports_, &copies_, &markerBytes_},
                               [](const Total* total) { return total->over() && !total->refused; });
}

void Allowance::restart() {
    for (Total* total : {&copies_, &markerBytes_, &steps_, &reports_, &plays_}) {
        total->refused = total->refused || total->over();
        total->found = 0;
    }
}

} // namespace arcline::motion
