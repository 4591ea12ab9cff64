#include "motion/core/motion.hpp"

#include "document/fields/fields.hpp"
#include "motion/core/copy_table.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/launch/launch.hpp"
#include "motion/path/path.hpp"
#include "motion/sequence/sequence.hpp"

#include <algorithm>
#include <functional>

namespace arcline {
namespace motion {

Vec3 Motion::position(double time, std::size_t copy) const {
    return copy == 0 ? trajectory->position(time) : trajectory->place(timing().at(time, copy));
}

Pose Motion::pose(double time, std::size_t copy) const {
    return pose(timing().at(time, copy));
}

std::span<const TrackChannel> Motion::allChannels() const {
    return channels ? channels->all() : std::span<const TrackChannel>();
}

std::optional<glm::dvec4> Motion::channel(std::string_view name, double time, std::size_t copy) const {
    const std::optional<std::size_t> found = channels ? channels->find(name) : std::nullopt;
    return found ? std::optional(channels->value(*found, timing().at(time, copy))) : std::nullopt;
}

const Course* Motion::course() const {
    const auto* path = solvedAs<PathTrajectory>().get();
    return path ? path->course().get() : nullptr;
}

const EmitterTrajectory* Motion::emitter() const {
    return dynamic_cast<const EmitterTrajectory*>(trajectory.get());
}

const FlightPath* Motion::flightPath(std::size_t copy) const {
    const auto* launch = solvedAs<LaunchTrajectory>().get();
    return launch ? &launch->flightPath(copy) : nullptr;
}

const SequenceTrajectory* Motion::sequence() const {
    return solvedAs<SequenceTrajectory>().get();
}

std::optional<double> markerTime(const Timing& timing, std::string_view name) {
    if (name == "start") return timing.clock.start;
    if (name == "end") return timing.clock.end();
    const auto found = std::ranges::find(timing.markers, name, &Marker::name);
    return found == timing.markers.end() ? std::nullopt : std::optional(timing.clock.start + found->time);
}

double timeOfMarker(const Timing& timing, std::string_view name, std::size_t copy) {
    if (name == "start") return 0;
    const std::vector<Marker>& markers = timing.markersOf(copy);
    const auto found = std::ranges::find(markers, name, &Marker::name);
    return found == markers.end() ? timing.clockOf(copy).duration : found->time;
}

std::optional<double> Motion::markerTime(std::string_view name) const {
    return motion::markerTime(timing(), name);
}

int Motion::sampleCount() const {
    if (track->samples) return *track->samples;
    const double count =
        std::visit(doc::Overloaded{[](const doc::Path& path) {
                                       const bool bezier = path.curve == doc::Curve::Quadratic ||
                                                           path.curve == doc::Curve::Cubic;
                                       return static_cast<double>(bezier ? 50 * path.segmentCount()
                                                                         : 20 * path.points.size());
                                   },
                                   [](const doc::Launch&) { return 20.0; },
                                   [&](const auto&) { return std::ceil(10 * clock().duration - 1e-9); }},
                   track->body);
    return static_cast<int>(std::clamp<double>(count, 1, doc::mostSamples));
}

} // namespace motion

Track::Track(const motion::Motion& motion, const motion::CopyTable* copies) noexcept
    : trajectory_(motion.trajectory.get()), motion_(&motion), copies_(copies) {}

const std::string& Track::name() const noexcept {
    return motion_->track->name;
}
const std::string& Track::data() const noexcept {
    return motion_->data;
}
const std::string& Track::problem() const noexcept {
    return motion_->status.reason.english();
}
const Anchor* Track::fromAnchor() const noexcept {
    return motion_->tiedEnds.from.get();
}
const Anchor* Track::toAnchor() const noexcept {
    return motion_->tiedEnds.to.get();
}
double Track::start(std::size_t copy) const noexcept {
    return trajectory_->timing().clockOf(copy).start;
}
double Track::duration(std::size_t copy) const noexcept {
    return trajectory_->timing().clockOf(copy).duration;
}
Loop Track::loop() const noexcept {
    const motion::Timing& timing = trajectory_->timing();
    return timing.isRefired() ? Loop::Repeat : timing.clock.loop;
}
double Track::period(std::size_t copy) const noexcept {
    return trajectory_->timing().clockOf(copy).period;
}
double Track::loopFrom(std::size_t copy) const noexcept {
    return trajectory_->timing().clockOf(copy).loopFrom;
}
std::size_t Track::copyCount() const noexcept {
    return trajectory_->timing().copies;
}
const MissileSettings* Track::missile() const noexcept {
    return motion_->missile.get();
}
Vec3 Track::position(double time) const noexcept {
    return trajectory_->position(time);
}
Vec3 Track::position(double time, std::size_t copy) const noexcept {
    return motion_->position(time, copy);
}
std::size_t Track::positions(double time, std::span<glm::vec3> out) const noexcept {
    out = out.first(std::min(out.size(), copyCount()));
    if (copies_) {
        copies_->place(time, out);
    } else if (const motion::EmitterTrajectory* emitter = motion_->emitter()) {
        emitter->placeAll(time, out);
    } else {
        for (std::size_t copy = 0; copy < out.size(); ++copy)
            out[copy] = motion_->position(time, copy);
    }
    return out.size();
}
Pose Track::pose(double time, std::size_t copy) const noexcept {
    return motion_->pose(time, copy);
}
std::span<const TrackChannel> Track::channels() const noexcept {
    return motion_->allChannels();
}
const TrackChannel* Track::findChannel(std::string_view name) const noexcept {
    const auto found = std::ranges::find(channels(), name, &TrackChannel::name);
    return found == channels().end() ? nullptr : &*found;
}
glm::dvec4 Track::value(const TrackChannel& channel, double time, std::size_t copy) const noexcept {
    const std::span<const TrackChannel> all = channels();
    if (std::less()(&channel, all.data()) || !std::less()(&channel, all.data() + all.size()))
        return value(channel.name, time, copy).value_or(glm::dvec4(0));
    return motion_->channels->value(static_cast<std::size_t>(&channel - all.data()),
                                    trajectory_->timing().at(time, copy));
}
std::optional<glm::dvec4> Track::value(std::string_view channel, double time,
                                       std::size_t copy) const noexcept {
    return motion_->channel(channel, time, copy);
}
std::span<const Marker> Track::markers(std::size_t copy) const noexcept {
    return trajectory_->timing().markersOf(copy);
}

Crossings Track::crossings(double from, double to, From first, std::size_t copy) const noexcept {
    const motion::Clock clock = trajectory_->timing().clockOf(copy).asLoop();
    return {{clock.start, clock.duration, clock.loop, markers(copy), clock.loopFrom}, from, to, first};
}

} // namespace arcline
