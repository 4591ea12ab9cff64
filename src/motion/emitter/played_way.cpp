#include "motion/emitter/played_way.hpp"

#include "motion/finish/channel_poser.hpp"
#include "motion/sequence/sequence.hpp"

#include <algorithm>
#include <map>

namespace arcline::motion {
namespace {

class StraightShot final : public Trajectory {
public:
    StraightShot(const Vec3& velocity, double seconds) : Trajectory({{0, seconds}}), velocity_(velocity) {}

    State state(const Moment& moment) const override {
        return {velocity_ * moment.time, velocity_ * moment.rate()};
    }
    double length() const override { return glm::length(velocity_) * timing().clock.duration; }
    std::vector<double> breaks(std::size_t /*copy*/) const override { return {0, timing().clock.duration}; }

private:
    Vec3 velocity_;
};

// Times into the played track's pass, as those into a shot's.
std::vector<double> asPlayed(std::vector<double> times, const Played& played, double speed) {
    const Clock& clock = played.site.trajectory->timing().clock;
    for (std::size_t i = times.size(); played.seconds > clock.duration && i-- > 0;) {
        if (times[i] >= clock.loopFrom && times[i] < clock.duration)
            times.push_back(played.seconds - (times[i] - clock.loopFrom));
    }
    for (double& time : times)
        time /= speed;
    return times;
}

// Every shot from the origin to the front, without modifiers.
class UnturnedShots final : public Trajectory {
public:
    UnturnedShots(Timing timing, Played played) : Trajectory(std::move(timing)), played_(std::move(played)) {}

    const Played& played() const { return played_; }
    double speedOf(const Moment& moment) const { return timing().copy(moment.copy).speed; }

    State state(const Moment& moment) const override {
        const State state = played_.site.trajectory->state(played_.wound(moment, speedOf(moment)));
        return {state.position + played_.shift, state.velocity * speedOf(moment)};
    }
    Vec3 place(const Moment& moment) const override {
        return played_.site.trajectory->place(played_.wound(moment, speedOf(moment))) + played_.shift;
    }
    double length() const override { return played_.site.trajectory->length(); }
    std::vector<double> breaks(std::size_t copy) const override {
        return cutOff(played_.breaks(timing().copy(copy).speed), timing().clockOf(copy).duration);
    }

private:
    Played played_;
};

class UnturnedPoser final : public Poser {
public:
    UnturnedPoser(std::shared_ptr<const UnturnedShots> shots, std::shared_ptr<const Poser> played)
        : shots_(std::move(shots)), played_(std::move(played)) {}

    Pose pose(const Moment& moment) const override {
        const double speed = shots_->speedOf(moment);
        const Pose theirs = played_->pose(shots_->played().wound(moment, speed));
        return {theirs.position + shots_->played().shift, theirs.velocity * speed, theirs.rotation,
                theirs.scale};
    }
    bool onlyMovesAndTurns() const override { return played_->onlyMovesAndTurns(); }
    const Facing* facing() const override { return played_->facing(); }
    std::shared_ptr<const Poser> refaced(const Facing& facing) const override {
        return std::make_shared<UnturnedPoser>(shots_, played_->refaced(facing));
    }

private:
    std::shared_ptr<const UnturnedShots> shots_;
    std::shared_ptr<const Poser> played_;
};

Site unturnedSite(Timing timing, const Played& played) {
    const auto shots = std::make_shared<const UnturnedShots>(std::move(timing), played);
    return {Vec3(0), shots, std::make_shared<UnturnedPoser>(shots, played.site.poser)};
}

// Whether a shot's way or values depend on where it is stopped.
bool followsEnd(const doc::Track& track) {
    return doc::isModified(track) || std::ranges::any_of(track.channels, [](const doc::Channel& channel) {
               return std::ranges::any_of(channel.keys,
                                          [](const doc::ChannelKey& key) { return key.marker.has_value(); });
           });
}

class PlayedWay final : public ShotWay {
public:
    PlayedWay(const Pattern& pattern, const Timing& timing, const Played& played, const doc::Track& track,
              bool flat)
        : plain_(unturnedSite(timing, played)), followsEnd_(followsEnd(track)) {
        if (!doc::isModified(track)) return;
        std::optional<OwnAxes> axes;
        // Shot 0's axes serve all, so they must reach past where it is stopped.
        if (doc::needsOwnAxes(track))
            axes.emplace(unturnedSite(pattern.timing(false), played), std::nullopt, flat);
        modified_ =
            std::make_shared<ModifiedTrajectory>(plain_.trajectory, track.modifiers, std::move(axes), flat);
        sways_ = std::ranges::any_of(track.modifiers, [](const doc::Modifier& modifier) {
            return modifier.acts() && !modifier.usesOwnAxes() && modifier.on != doc::Modifier::On::Scale;
        });
    }

    Vec3 place(const Moment& moment) const override {
        if (!modified_) return plain_.trajectory->place(moment);
        return sways_ ? modified_->place(moment) - sway(moment).offset : modified_->place(moment);
    }
    Pose pose(const Moment& moment) const override {
        Pose pose = plain_.poser->pose(moment);
        if (modified_) modified_->modify(pose, moment);
        if (!sways_) return pose;
        const Effect effect = sway(moment);
        return {pose.position - effect.offset, pose.velocity - effect.velocity,
                glm::conjugate(effect.turn) * pose.rotation, pose.scale};
    }
    bool onlyMovesAndTurns() const override {
        return plain_.poser->onlyMovesAndTurns() && !(modified_ && modified_->scales());
    }
    std::vector<double> breaks(std::size_t shot) const override {
        const Timing& timing = plain_.trajectory->timing();
        if (followsEnd_) return modified_ ? modified_->breaks(shot) : plain_.trajectory->breaks(shot);
        return static_cast<const UnturnedShots&>(*plain_.trajectory).played().breaks(timing.copy(shot).speed);
    }
    bool sways() const override { return sways_; }
    Effect sway(const Moment& moment) const override { return modified_->inWorld(moment); }

private:
    Site plain_;
    std::shared_ptr<const ModifiedTrajectory> modified_;
    bool followsEnd_;
    bool sways_ = false;
};

class ShotChannels final : public Channels {
public:
    ShotChannels(Played played, std::shared_ptr<const Channels> theirs,
                 std::shared_ptr<const CopyLayout> shots)
        : Channels({theirs->all().begin(), theirs->all().end()}, false), played_(std::move(played)),
          theirs_(std::move(theirs)), shots_(std::move(shots)) {}

    glm::dvec4 value(std::size_t channel, const Moment& moment) const override {
        return theirs_->value(channel, played_.wound(moment, (*shots_)[moment.copy].speed));
    }
    Lens lens(const Moment& /*moment*/) const override { return {}; }
    std::vector<double> breaks(std::size_t channel, std::size_t copy) const override {
        return asPlayed(theirs_->breaks(channel, 0), played_, (*shots_)[copy].speed);
    }

private:
    Played played_;
    std::shared_ptr<const Channels> theirs_;
    std::shared_ptr<const CopyLayout> shots_;
};

// Modifiers go by the seconds, so they tell shots of different speeds apart. Only shot 0 has the marker
// "done".
void addShapes(Pattern& pattern, const doc::Track& track) {
    if (!followsEnd(track)) return;
    bool followsDone = false;
    bool noisy = false;
    std::vector<double> phaseSteps;
    for (const doc::Channel& channel : track.channels) {
        for (const doc::ChannelKey& key : channel.keys)
            followsDone = followsDone || key.marker == doc::doneMarker;
    }
    for (const doc::Modifier& modifier : track.modifiers) {
        if (!modifier.acts()) continue;
        noisy = noisy || modifier.type == doc::Modifier::Type::Noise;
        followsDone = followsDone || modifier.from == doc::doneMarker || modifier.to == doc::doneMarker;
        if (modifier.phaseStep != 0) phaseSteps.push_back(modifier.phaseStep);
    }
    pattern.shapes.clear();
    const std::vector<Marker> markers = std::move(std::exchange(pattern.markers, {}).front());
    std::map<std::vector<double>, std::uint32_t> known;
    std::vector<double> key;
    for (std::size_t index = 0; index < pattern.shots.size(); ++index) {
        PatternShot& shot = pattern.shots[index];
        const bool stopped = shot.life < std::exchange(shot.whole, shot.life);
        const bool hidden = !pattern.bursts[index / pattern.count].shown;
        key = {doc::isModified(track) || stopped ? shot.speed : 0, stopped ? shot.life : 0,
               hidden                      ? -1.0
               : followsDone && index == 0 ? 1
                                           : 0};
        for (const double step : phaseSteps) {
            const double turns = static_cast<double>(index) * step / 360;
            key.push_back(std::fmod(std::round((turns - std::floor(turns)) * 1e9), 1e9));
        }
        shot.shape = static_cast<std::uint32_t>(pattern.shapes.size());
        if (!noisy) shot.shape = known.try_emplace(key, shot.shape).first->second;
        if (shot.shape < pattern.shapes.size()) continue;
        pattern.shapes.push_back(index);
        // Its whole way now ends where it is stopped, short of its later markers.
        std::erase_if(pattern.markers.emplace_back(markers),
                      [&](const Marker& marker) { return stopped && marker.time / shot.speed > shot.life; });
    }
}

} // namespace

Played Played::of(const doc::Emitter& emitter, const Motion* part, bool flat) {
    const Vec3 front = Compass::of(flat).front;
    Played played;
    if (part) {
        played.site = {Vec3(0), part->trajectory, withoutChannels(part->poser)};
    } else {
        played.site.trajectory = std::make_shared<StraightShot>(front * emitter.speed, emitter.lifetime);
        played.site.poser = neverTurn(played.site.trajectory);
    }
    played.seconds = playedLength(played.site.trajectory->timing().clock);
    played.shift = front * emitter.ring - played.place(0);
    return played;
}

Moment Played::wound(const Moment& moment, double speed) const {
    static const Placement unmoved;
    const Clock& clock = site.trajectory->timing().clock;
    Moment theirs{.side = moment.side,
                  .resting = moment.resting,
                  .needsVelocity = moment.needsVelocity,
                  .placed = &unmoved};
    windTo(theirs, clock, moment.time * speed, false);
    // A shot is over before a shake that begins at the played track's end.
    theirs.time = std::min(theirs.time, std::max(clock.duration - 2e-10, 0.0));
    theirs.scene = clock.start + theirs.elapsed;
    return theirs;
}

std::vector<double> Played::breaks(double speed) const {
    return cutOff(asPlayed(site.trajectory->breaks(0), *this, speed), seconds / speed);
}

void addWay(Pattern& pattern, const Timing& timing, const Played& played, const doc::Track& track,
            bool flat) {
    pattern.way = std::make_shared<PlayedWay>(pattern, timing, played, track, flat);
    addShapes(pattern, track);
}

std::shared_ptr<const Channels> channelsOfShots(const Played& played, std::shared_ptr<const Channels> theirs,
                                                std::shared_ptr<const CopyLayout> shots) {
    if (!theirs || theirs->all().empty()) return nullptr;
    return std::make_shared<ShotChannels>(played, std::move(theirs), std::move(shots));
}

} // namespace arcline::motion
