// Half of the tolerance goes to the keys, and the rest to places and angles.
#include "export/bake/pattern_keys.hpp"

#include "base/text.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/finish/channel_poser.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Moment;
using motion::Pattern;

// From this many bursts of one source, its keys are likely to be shorter than a row for each.
constexpr std::size_t manyBursts = 500;

// One shot's way or sway as a track of its own, played at a speed of 1.
class LoneShot final : public motion::Trajectory, public motion::Poser {
public:
    LoneShot(const motion::Motion& motion, std::size_t shot, bool sway)
        : Trajectory({{0, motion.emitter()->pattern().shots[shot].whole *
                              motion.emitter()->pattern().shots[shot].speed}}),
          pattern_(motion.emitter()->pattern()), shot_(shot), sway_(sway),
          acting_(dynamic_cast<const motion::ChannelPoser*>(motion.poser.get())) {}

    double speed() const { return pattern_.shots[shot_].speed; }
    Moment shotMoment(const Moment& moment) const {
        Moment own = pattern_.momentOf(shot_, moment.time / speed());
        own.needsVelocity = moment.needsVelocity;
        return own;
    }
    std::vector<double> ownTimes(std::vector<double> times) const {
        for (double& time : times)
            time *= speed();
        return times;
    }

    Pose pose(const Moment& moment) const override {
        const Moment own = shotMoment(moment);
        if (sway_) {
            const motion::Effect effect = pattern_.way->sway(own);
            return {effect.offset, effect.velocity / speed(), effect.turn};
        }
        Pose pose = pattern_.way->pose(own);
        if (acting_) acting_->act(pose, own);
        return {pose.position, pose.velocity / speed(), pose.rotation, pose.scale};
    }
    bool onlyMovesAndTurns() const override {
        return sway_ || (!acting_ && pattern_.way->onlyMovesAndTurns());
    }
    motion::State state(const Moment& moment) const override {
        const Pose now = pose(moment);
        return {now.position, now.velocity};
    }
    Vec3 place(const Moment& moment) const override {
        return sway_ ? pattern_.way->sway(shotMoment(moment)).offset
                     : pattern_.way->place(shotMoment(moment));
    }
    double length() const override { return 0; }
    std::vector<double> breaks(std::size_t /*copy*/) const override {
        return ownTimes(pattern_.way->breaks(shot_));
    }

private:
    const Pattern& pattern_;
    std::size_t shot_;
    bool sway_;
    const motion::ChannelPoser* acting_;
};

class LoneShotChannels final : public motion::Channels {
public:
    LoneShotChannels(const motion::Channels& all, const LoneShot& shot, std::size_t index)
        : Channels({all.all().begin(), all.all().end()}, false), all_(all), shot_(shot), index_(index) {}

    Vec4 value(std::size_t channel, const Moment& moment) const override {
        return all_.value(channel, shot_.shotMoment(moment));
    }
    motion::Lens lens(const Moment& /*moment*/) const override { return {}; }
    std::vector<double> breaks(std::size_t channel, std::size_t /*copy*/) const override {
        return shot_.ownTimes(all_.breaks(channel, index_));
    }

private:
    const motion::Channels& all_;
    const LoneShot& shot_;
    std::size_t index_;
};

KeyedTrack fitLoneShot(const motion::Motion& emitter, std::size_t shot, bool sway, TrackFitter& fitter) {
    const auto lone = std::make_shared<const LoneShot>(emitter, shot, sway);
    motion::Motion motion;
    motion.track = emitter.track;
    motion.trajectory = lone;
    motion.poser = lone;
    if (emitter.channels && !sway)
        motion.channels = std::make_shared<LoneShotChannels>(*emitter.channels, *lone, shot);
    return fitter.onePass(motion, 0);
}

// How far a shot gets from its muzzle: the hull of each span is within a third of its rates of the ends.
double reachOf(const Channel& keys) {
    double reach = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const double before = i > 0 ? keys[i].time - keys[i - 1].time : 0;
        const double after = i + 1 < keys.size() ? keys[i + 1].time - keys[i].time : 0;
        reach = std::max({reach, glm::length(keys[i].value - keys[i].in * (before / 3)),
                          glm::length(keys[i].value + keys[i].out * (after / 3))});
    }
    return reach;
}

class ColumnMaker {
public:
    ColumnMaker(std::size_t size, std::vector<std::size_t> runs) : size_(size), runs_(std::move(runs)) {}

    /// The shortest that gives every number within `slack`; with no slack, to the rounding of doubles.
    Column operator()(const std::function<double(std::size_t)>& numberAt, double slack,
                      double usual = 0) const {
        std::vector<double> numbers(size_);
        for (std::size_t i = 0; i < size_; ++i)
            numbers[i] = numberAt(i);
        if (std::ranges::count(numbers, usual) == static_cast<std::ptrdiff_t>(size_)) return {};
        const auto rounded = [&](std::size_t count) {
            std::vector<double> values(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(count));
            for (double& value : values)
                value =
                    slack > 0 ? roundTo(value, static_cast<int>(std::ceil(-std::log10(2 * slack)))) : value;
            return values;
        };
        for (const std::size_t run : runs_) {
            if (run >= size_) break;
            const std::size_t rounds = (size_ - 1) / run;
            const Column column{rounded(run),
                                (numbers[rounds * run] - numbers[0]) / static_cast<double>(rounds)};
            std::size_t held = 0;
            while (held < size_ && std::abs(column.at(held) - numbers[held]) <=
                                       std::max(slack, 1e-14 * std::abs(numbers[held])))
                ++held;
            if (held == size_) return column;
        }
        return {rounded(size_)};
    }

private:
    std::size_t size_;
    std::vector<std::size_t>
        runs_; // The lengths after which a pattern's numbers are likely to repeat, ascending.
};

class PatternFitter {
public:
    PatternFitter(const motion::Motion& motion, Errors allowed, const AddParts& addParts)
        : pattern_(motion.emitter()->pattern()), allowed_(allowed), addParts_(addParts),
          perBurst_(pattern_.bursts.size(), {1, firingLength()}),
          perShot_(pattern_.shots.size(), {1, pattern_.count, pattern_.count * firingLength()}) {}

    void addRows(KeyedPattern& keys, double reach) const {
        const auto& bursts = pattern_.bursts;
        const auto& shots = pattern_.shots;
        const double slack = allowed_.position / 20;
        const double radians = std::min(slack / std::max(reach, slack), toRadians(allowed_.rotation) / 20);
        const double degrees = toDegrees(radians);
        keys.bursts = bursts.size();
        keys.count = pattern_.count;
        keys.flat = pattern_.compass.up == unitZ;
        keys.tilt = pattern_.tilts;
        keys.relative = pattern_.relative;
        keys.time = perBurst_([&](std::size_t i) { return bursts[i].time - bursts[0].time; }, 0);
        keys.period = perBurst_([&](std::size_t i) { return bursts[i].period; }, 0);
        keys.hidden = perBurst_([&](std::size_t i) { return bursts[i].shown ? 0.0 : 1.0; }, 0);
        keys.heading = perShot_([&](std::size_t i) { return toDegrees(shots[i].bearing.yaw); }, degrees);
        keys.pitch = perShot_([&](std::size_t i) { return toDegrees(shots[i].bearing.pitch); }, degrees);
        keys.speed = perShot_([&](std::size_t i) { return shots[i].speed; }, 0, 1);
        keys.shape = perShot_([&](std::size_t i) { return 1.0 * shots[i].shape; }, 0);
        // A little over, for those that fly their whole way.
        if (std::ranges::any_of(shots, [](const auto& shot) { return shot.life < shot.whole; }))
            keys.life = perShot_(
                [&](std::size_t i) { return shots[i].life + (shots[i].life < shots[i].whole ? 0 : 1e-7); },
                5e-9, -1);

        // An error in a place turns the aim the more, the nearer the two are. Later rounds may bring them
        // nearer.
        double nearest = pattern_.rereads ? 0 : infinity;
        for (const motion::Burst& burst : bursts) {
            const Vec3 sight = burst.aiming.target - burst.aiming.muzzle;
            nearest = std::min(
                nearest, glm::length(sight - pattern_.compass.up * glm::dot(sight, pattern_.compass.up)));
        }
        const double placeSlack = pattern_.aims ? std::clamp(nearest * radians, slack / 1000, slack) : slack;
        addMuzzles(keys, placeSlack, radians);
        if (!pattern_.aims) return;
        keys.aim = {.offset = pattern_.aim.offset};
        if (pattern_.aim.moves() && needsParts(1))
            keys.aim->part = addParts_(pattern_.aim, 1, placeSlack, infinity);
        else
            keys.aim = rowsOf(&motion::Aiming::target, placeSlack);
    }

private:
    std::size_t firingLength() const {
        const auto& bursts = pattern_.bursts;
        std::size_t length = 1;
        const auto gap = [&](std::size_t i) { return bursts[i].time - bursts[i - 1].time; };
        while (length < bursts.size() && bursts[length].source == 0 && std::abs(gap(length) - gap(1)) < 1e-9)
            ++length;
        return length;
    }

    bool needsParts(std::size_t sources) const {
        const bool recurs =
            std::ranges::any_of(pattern_.bursts, [](const motion::Burst& burst) { return burst.period > 0; });
        return pattern_.rereads || (!recurs && pattern_.bursts.size() >= manyBursts * sources);
    }

    KeyedPlace rowsOf(Vec3 motion::Aiming::*place, double slack) const {
        KeyedPlace rows;
        for (int axis = 0; axis < 3; ++axis)
            rows.axes[static_cast<std::size_t>(axis)] =
                perBurst_([&](std::size_t i) { return (pattern_.bursts[i].aiming.*place)[axis]; }, slack);
        return rows;
    }

    void addMuzzles(KeyedPattern& keys, double slack, double radians) const {
        const std::size_t sources = pattern_.bursts.back().source + std::size_t{1};
        if (pattern_.sources.empty() || !needsParts(sources)) {
            keys.from = rowsOf(&motion::Aiming::muzzle, slack);
            keys.facing =
                perBurst_([&](std::size_t i) { return toDegrees(pattern_.bursts[i].aiming.facing); },
                          toDegrees(radians));
            return;
        }
        motion::Site site = pattern_.sources[0];
        const bool ofShots = dynamic_cast<const motion::EmitterTrajectory*>(site.trajectory.get()) != nullptr;
        if (!pattern_.relative && site.offset == Vec3(0) && !ofShots) site.poser = nullptr;
        // A facing that is steep turns about the up axis by more than its own error.
        keys.from = {addParts_(site, sources, slack, pattern_.relative ? radians / 4 : infinity),
                     ofShots ? 1 : sources, site.offset};
        keys.source = perBurst_([&](std::size_t i) { return 1.0 * pattern_.bursts[i].source; }, 0);
    }

    const Pattern& pattern_;
    Errors allowed_;
    const AddParts& addParts_;
    ColumnMaker perBurst_;
    ColumnMaker perShot_;
};

} // namespace

PatternKeys fitPattern(const motion::Motion& motion, Errors allowed, std::optional<double> others,
                       const AddParts& addParts, Budget& budget) {
    const Pattern& pattern = motion.emitter()->pattern();
    const double shares = pattern.way->sways() ? 2 : 1;
    TrackFitter fitter({allowed.position / 2 / shares, allowed.rotation * 0.8 / shares}, others, budget);
    const auto keys = std::make_shared<KeyedPattern>();
    double reach = 0;
    for (const std::size_t shot : pattern.shapes) {
        keys->shapes.push_back(fitLoneShot(motion, shot, false, fitter));
        if (others) keys->shapes.back().markers = pattern.markersOf(shot);
        if (pattern.way->sways()) keys->sways.push_back(fitLoneShot(motion, shot, true, fitter));
        if (budget.spent()) return {};
        reach = std::max(reach, reachOf(keys->shapes.back().position().first));
    }
    PatternFitter(motion, allowed, addParts).addRows(*keys, reach);
    keys->done = motion::timeOfMarker(motion.timing(), doc::doneMarker);

    KeyedTrack keyed = std::move(keys->shapes.front());
    keys->shapes.erase(keys->shapes.begin());
    keyed.clock.start = motion.clock().start;
    if (!keys->period.values.empty()) keyed.clock.loop = Loop::Repeat;

    keyed.pattern = keys;
    return {std::move(keyed),
            {shares * fitter.found().position + allowed.position / 2,
             shares * fitter.found().rotation + allowed.rotation / 5}};
}

} // namespace arcline::clip
