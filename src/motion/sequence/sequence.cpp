#include "motion/sequence/sequence.hpp"

#include "curves/rotation.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::motion {

namespace {

Timing withHardSeam(Timing timing) {
    timing.blendsSeam = false;
    return timing;
}

} // namespace

void windTo(Moment& moment, const Clock& part, double seconds, bool reverse) {
    const double length = playedLength(part);
    const auto turnRound = [&] {
        moment.side = opposite(moment.side);
        moment.backward = !moment.backward;
    };
    if (seconds < nearJoin || seconds > length - nearJoin) {
        moment.side = seconds < nearJoin ? Side::After : Side::Before;
        seconds = seconds < nearJoin ? 0 : length;
    }
    if (reverse) {
        seconds = length - seconds;
        turnRound();
    }
    moment.elapsed = moment.time = seconds;
    moment.lapped = length > part.duration &&
                    seconds > part.duration + (moment.side == Side::After ? -nearJoin : nearJoin);
    moment.returning = moment.lapped;
    if (moment.lapped) {
        moment.time = part.loopFrom + (length - seconds);
        turnRound();
    }
    moment.time = std::min(moment.time, part.duration);
}

SequenceTrajectory::SequenceTrajectory(Timing timing, const doc::Track& track, std::vector<Play> plays,
                                       std::size_t looped,
                                       std::vector<std::shared_ptr<const Trajectory>> parts,
                                       std::optional<doc::Plane> plane)
    : Trajectory(std::move(timing)), plays_(std::move(plays)), looped_(looped), parts_(std::move(parts)),
      joints_(plays_.size()) {
    join(*track.as<doc::Sequence>(), plane == doc::Plane::XY ? unitZ : unitY);
}

SequenceTrajectory::SequenceTrajectory(const SequenceTrajectory& like,
                                       std::vector<std::shared_ptr<const Trajectory>> parts, bool joined)
    : Trajectory(withHardSeam(like.timing())), plays_(like.plays_), looped_(like.looped_),
      parts_(std::move(parts)), joints_(joined ? like.joints_ : std::vector<Joint>(plays_.size())) {
    for (Play& play : plays_)
        play.blend = 0;
}

void SequenceTrajectory::join(const doc::Sequence& sequence, const Vec3& up) {
    const bool turns = std::ranges::count(sequence.steps, doc::Join::Turn, &doc::SequenceStep::join) > 0;
    bool follows = false;
    Vec3 heading(0); // The last that there was.
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        const doc::Join how = sequence.steps[plays_[i].step].join;
        Placement& placement = joints_[i].placement;
        if (follows && plays_[i].waits()) {
            placement = joints_[i - 1].placement;
        } else if (follows && how != doc::Join::Cut) {
            const Vec3 own = how == doc::Join::Turn ? headingAt(i, Side::After, up) : Vec3(0);
            if (own != Vec3(0) && heading != Vec3(0))
                placement.turn = curves::aboutAxis(up, curves::signedAngle(own, heading, up));
            placement.offset = gapBetween(i - 1, i).position;
        }
        if (i > 0 && plays_[i].blend > 0) joints_[i].gap = gapBetween(i - 1, i);
        if (plays_[i].waits()) continue;
        follows = true;
        if (turns) heading = directionOr(headingAt(i, Side::Before, up), heading);
    }
    if (timing().blendsSeam) seamGap_ = gapBetween(plays_.size() - 1, looped_);
}

State SequenceTrajectory::gapBetween(std::size_t before, std::size_t after) const {
    const State last = stateAtEdge(before, Side::Before);
    const State first = stateAtEdge(after, Side::After);
    return {last.position - first.position, last.velocity - first.velocity};
}

State SequenceTrajectory::stateAtEdge(std::size_t play, Side side) const {
    const Cue cue = edgeOf(play, side);
    const State state = partOf(play)->state(cue.moment);
    return {cue.placement.of(state.position), cue.placement.turn * state.velocity * plays_[play].speed};
}

// Zero if it never moves across `up`. After an ease, a wait or a drop, that is the nearest way that it went.
Vec3 SequenceTrajectory::headingAt(std::size_t play, Side side, const Vec3& up) const {
    const auto across = [&](const Vec3& way) { return way - up * glm::dot(way, up); };
    const State edge = stateAtEdge(play, side);
    if (glm::length(across(edge.velocity)) > 1e-6) return glm::normalize(across(edge.velocity));
    const Play& own = plays_[play];
    const double inwards = side == Side::After ? 1 : -1;
    const double time = side == Side::After ? own.begins : own.ends;
    for (int halvings = 14; halvings >= 0; --halvings) {
        const Cue cue(*this, play,
                      {.time = time + inwards * std::ldexp(own.ends - own.begins, -halvings),
                       .scene = timing().clock.start + time});
        const Vec3 way = across(cue.placement.of(partOf(play)->place(cue.moment)) - edge.position);
        if (glm::length(way) > 1e-7) return glm::normalize(way) * inwards;
    }
    return Vec3(0);
}

Placement SequenceTrajectory::placementOf(std::size_t play, std::size_t copy) const {
    const Placement& joined = joints_[play].placement;
    return {joined.turn, joined.offset + timing().copy(copy).offset()};
}

double SequenceTrajectory::playTimeOf(const Moment& moment) const {
    const double speed = speedOf(moment.copy);
    return moment.time >= timing().clock.duration / speed ? timing().clock.duration : moment.time * speed;
}

std::size_t SequenceTrajectory::playAt(const Moment& moment) const {
    if (timing().clock.duration == 0) return plays_.size() - 1;
    const double probe = playTimeOf(moment) + (moment.side == Side::After ? nearJoin : -nearJoin);
    const auto found = std::ranges::upper_bound(plays_, probe, {}, &Play::ends);
    return std::min(static_cast<std::size_t>(found - plays_.begin()), plays_.size() - 1);
}

SequenceTrajectory::Cue::Cue(const SequenceTrajectory& sequence, std::size_t index, const Moment& outer)
    : play(index), placement(sequence.placementOf(index, outer.copy)), moment(outer),
      inScene_(outer.placed
                   ? Placement{outer.placed->turn * placement.turn, outer.placed->of(placement.offset)}
                   : placement) {
    const Play& own = sequence.plays_[play];
    moment.placed = &inScene_;
    moment.copy = 0;
    moment.beyond = 0;
    moment.sceneRate /= own.speed * sequence.speedOf(outer.copy);
    const double time = sequence.playTimeOf(outer);
    moment.resting = outer.resting || own.waits();
    const double seconds = !own.waits()           ? (time - own.begins) * own.speed
                           : own.shows > own.step ? 0
                                                  : infinity;
    windTo(moment, sequence.partOf(play)->timing().clock,
           time >= own.ends && !own.waits() ? infinity : seconds, own.reverse);
}

SequenceTrajectory::Cue SequenceTrajectory::edgeOf(std::size_t play, Side side, const Moment& like) const {
    const double time = side == Side::After ? plays_[play].begins : plays_[play].ends;
    return {*this,
            play,
            {.time = time,
             .side = side,
             .backward = like.backward,
             .scene = timing().clock.start + time,
             .placed = like.placed}};
}

std::optional<SequenceTrajectory::Fade> SequenceTrajectory::fadeAt(std::size_t play,
                                                                   const Moment& moment) const {
    const Play& own = plays_[play];
    const double time = playTimeOf(moment);
    if (own.blend == 0 || time >= std::min(own.begins + own.blend, own.ends)) return std::nullopt;
    // A step plays only the first pass. A reversed instance comes to the seam at the end of every pass.
    const bool atSeam = play == looped_ && timing().blendsSeam && !moment.placed &&
                        (moment.backward ? looped_ == 0 : moment.lapped);
    if (play == 0 && !atSeam) return std::nullopt;
    return Fade{atSeam ? plays_.size() - 1 : play - 1, std::max(time - own.begins, 0.0) / own.blend};
}

State SequenceTrajectory::shown(const Cue& cue, const Moment& moment, const State& state) const {
    const Play& own = plays_[cue.play];
    State result{cue.placement.of(state.position), cue.placement.turn * state.velocity * own.speed};
    if (const std::optional<Fade> fade = fadeAt(cue.play, moment)) {
        const State& gap = fade->from < cue.play ? joints_[cue.play].gap : seamGap_;
        const double u = fade->share;
        result.position += gap.position * fade->weight() + gap.velocity * (own.blend * u * (1 - u) * (1 - u));
        result.velocity +=
            (gap.position * (6 * u * (u - 1) / own.blend) + gap.velocity * ((1 - u) * (1 - 3 * u))) *
            moment.rate();
    }
    result.velocity *= speedOf(moment.copy);
    return result;
}

State SequenceTrajectory::state(const Moment& moment) const {
    const Cue cue(*this, moment);
    return shown(cue, moment, partOf(cue.play)->state(cue.moment));
}

Vec3 SequenceTrajectory::place(const Moment& moment) const {
    const Cue cue(*this, moment);
    return shown(cue, moment, {partOf(cue.play)->place(cue.moment)}).position;
}

double SequenceTrajectory::length() const {
    const int pieces = static_cast<int>(std::clamp<std::size_t>(1'000'000 / plays_.size(), 8, 8192));
    double total = 0;
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        const Play& own = plays_[i];
        const auto placeAt = [&](int piece) {
            const double time = std::lerp(own.begins, own.ends, static_cast<double>(piece) / pieces);
            const Moment moment{.time = time, .scene = timing().clock.start + time};
            const Cue cue(*this, i, moment);
            return shown(cue, moment, {partOf(i)->place(cue.moment)}).position;
        };
        Vec3 last = placeAt(0);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec3 next = placeAt(piece);
            total += glm::distance(std::exchange(last, next), next);
        }
    }
    return total;
}

void SequenceTrajectory::addTimes(std::size_t play, std::span<const double> within,
                                  std::vector<double>& times) const {
    const Play& own = plays_[play];
    const Clock& part = partOf(play)->timing().clock;
    const double length = playedLength(part);
    const auto add = [&](double seconds) {
        const double time = own.begins + (own.reverse ? length - seconds : seconds) / own.speed;
        if (time > own.begins + nearJoin && time < own.ends - nearJoin) times.push_back(time);
    };
    for (const double time : own.waits() ? std::span<const double>() : within) {
        add(time);
        if (length > part.duration) add(2 * part.duration - time);
    }
}

std::vector<double> SequenceTrajectory::breaks(std::size_t copy) const {
    // A long simulation, played thousands of times, has more than could be listed.
    const std::size_t most = 4'000'000 / plays_.size();
    std::unordered_map<const Trajectory*, std::vector<double>> known;
    std::vector<double> times{0};
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        const auto [entry, added] = known.try_emplace(partOf(i).get());
        if (added) entry->second = partOf(i)->breaks(0);
        if (entry->second.size() <= most) addTimes(i, entry->second, times);
        if (plays_[i].begins + plays_[i].blend < plays_[i].ends - nearJoin)
            times.push_back(plays_[i].begins + plays_[i].blend);
        times.push_back(plays_[i].ends);
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    for (double& time : times)
        time /= speedOf(copy);
    return times;
}

std::vector<double> SequenceTrajectory::jumps() const {
    std::unordered_map<const Trajectory*, std::vector<double>> known;
    std::vector<double> times;
    for (std::size_t i = 0; i < plays_.size(); ++i) {
        if (i > 0 && plays_[i].blend == 0 && glm::length(gapBetween(i - 1, i).position) > 1e-6)
            times.push_back(plays_[i].begins);
        const auto [entry, added] = known.try_emplace(partOf(i).get());
        if (added) entry->second = partOf(i)->jumps();
        addTimes(i, entry->second, times);
    }
    std::ranges::sort(times);
    return times;
}

} // namespace arcline::motion
