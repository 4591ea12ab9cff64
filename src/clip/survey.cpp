#include "clip/survey.hpp"

#include "clip/probes.hpp"
#include "curves/rotation.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using motion::Motion;

constexpr int passProbes = 24;
constexpr std::size_t mostPasses = 64; // Every track is posed in each, so all would cost the square.

// The tracks that a track's pose is read from.
std::array<doc::Id, 2> leadersOf(const doc::Track& track) {
    if (const auto* instance = track.as<doc::Instance>()) return {instance->of, instance->parent};
    if (const auto* path = track.as<doc::Path>()) return {path->facing.target.track};
    if (const auto* launch = track.as<doc::Launch>()) return {launch->facing.target.track};
    return {};
}

bool samePose(const Pose& a, const Pose& b) {
    return samePlace(a, b) && a.visible == b.visible && sameRotation(a, b);
}

bool restsAs(const Pose& now, const Pose& end) {
    return samePlace(now, end) && (!now.visible || sameRotation(now, end));
}

bool sameTiming(const motion::Timing& timing, std::size_t copy) {
    const auto near = [](double a, double b) { return std::abs(a - b) < 1e-12; };
    return near(timing.clockOf(copy).duration, timing.clock.duration) &&
           std::ranges::equal(timing.markersOf(copy), timing.markers, near, &Marker::time, &Marker::time);
}

} // namespace

bool samePlace(const Pose& a, const Pose& b) {
    const double noise = 1e-7 + 1e-12 * glm::length(a.position) + 1e-9 * glm::length(a.velocity);
    return glm::distance(a.position, b.position) <= noise && glm::distance(a.scale, b.scale) <= 1e-7 &&
           std::abs(a.size - b.size) <= 1e-7;
}

bool sameRotation(const Pose& a, const Pose& b) {
    return curves::angleBetween(a.rotation, b.rotation) <= 1e-5;
}

Survey::Survey(const motion::SolvedScene& scene, Range range) : scene_(scene), range_(range) {
    double last = range.to;
    for (const auto& motion : scene.motions) {
        last = std::max(last, motion->timing().lastEnd());
        if (scene.motions.size() <= mostPasses) addPass(motion->clock());
    }
    constexpr int count = 96;
    for (int i = 0; i < count; ++i) {
        times_.push_back(std::lerp(range.from, range.to, jittered(i, count)));
        times_.push_back(std::lerp(range.to, 2 * last - range.from + 1, jittered(i, count)));
    }
    sharedTimes_ = times_.size();
}

void Survey::addPass(const motion::Clock& clock) {
    for (int i = 0; i < 3; ++i) {
        const double time = clock.start + clock.duration * jittered(i, 3);
        if (time >= range_.from) times_.push_back(time);
    }
}

void Survey::focusOn(const Motion& motion) {
    if (scene_.motions.size() <= mostPasses) return;
    times_.resize(sharedTimes_);
    std::vector<const Motion*> found{&motion};
    for (std::size_t i = 0; i < found.size() && i < mostPasses; ++i) {
        addPass(found[i]->clock());
        for (const doc::Id id : leadersOf(*found[i]->track)) {
            const Motion* leader = scene_.find(id);
            if (leader && std::ranges::count(found, leader) == 0) found.push_back(leader);
        }
    }
}

std::vector<Vec3> Survey::offsetsOf(const Motion& motion, Budget& budget) const {
    const motion::Timing& timing = motion.timing();
    if (timing.copies == 1) return {};
    std::vector<double> times =
        Window(motion, 0, timing.clock.start, timing.clock.duration, budget).probes(32);
    for (double& time : times)
        time += timing.clock.start;
    // What another track does to one copy it does to all, so a few of them are enough to show it.
    const std::size_t inPass = times.size();
    times.insert(times.end(), times_.begin(), times_.end());
    std::vector<Pose> poses;
    poses.reserve(times.size());
    for (const double time : times)
        poses.push_back(motion.pose(time));

    std::vector<Vec3> offsets{Vec3(0)};
    for (std::size_t copy = 1; copy < timing.copies; ++copy) {
        if (!sameTiming(timing, copy) || budget.spent()) return {};
        const double delay = timing.clockOf(copy).start - timing.clock.start;
        offsets.push_back(motion.position(times[0] + delay, copy) - poses[0].position);
        for (std::size_t i = 0; i < (copy < 4 || copy + 1 == timing.copies ? times.size() : inPass); ++i) {
            Pose pose = motion.pose(times[i] + delay, copy);
            pose.position -= offsets.back();
            if (!restsAs(pose, poses[i]) || pose.visible != poses[i].visible) return {};
        }
    }
    return offsets;
}

bool Survey::restsBefore(const Motion& motion, std::size_t copy) const {
    const double start = motion.timing().clockOf(copy).start;
    const Pose first = motion.pose(start, copy);
    return std::ranges::all_of(
        times_, [&](double time) { return time >= start || restsAs(motion.pose(time, copy), first); });
}

bool Survey::restsAfter(const Motion& motion, std::size_t copy) const {
    const double end = motion.timing().clockOf(copy).end();
    const Pose last = motion.pose(end, copy);
    return std::ranges::all_of(
        times_, [&](double time) { return time <= end || restsAs(motion.pose(time, copy), last); });
}

// Seconds since the start: in the first passes, in one far on that shows a slow drift, and all over the
// scene.
std::vector<double> Survey::timesInLoop(const Motion& motion, std::size_t copy, Budget& budget) const {
    const motion::Clock clock = motion.timing().clockOf(copy);
    std::vector<double> times;
    for (const double time : Window(motion, copy, clock.start, clock.duration, budget).probes(passProbes)) {
        for (const double passes : {1, 2, 3, 4, 101})
            times.push_back(time + passes * clock.duration);
    }
    for (const double time : times_) {
        if (time > clock.end()) times.push_back(time - clock.start);
    }
    return times;
}

bool Survey::repeatsEachPass(const Motion& motion, std::size_t copy, Budget& budget) const {
    const motion::Clock clock = motion.timing().clockOf(copy);
    const double cycle = clock.duration * (clock.loop == Loop::PingPong ? 2 : 1);
    return std::ranges::all_of(timesInLoop(motion, copy, budget), [&](double elapsed) {
        const Pose now = motion.pose(clock.start + elapsed, copy);
        const Pose first = motion.pose(clock.start + clock.at(clock.start + elapsed).time, copy);
        const Pose second = motion.pose(clock.end() + std::fmod(elapsed - clock.duration, cycle), copy);
        return samePlace(now, first) && now.visible == first.visible && sameRotation(now, second);
    });
}

bool Survey::repeatsEvery(double period, const Motion& motion, std::size_t copy, Budget& budget) const {
    const double start = motion.timing().clockOf(copy).start;
    return std::ranges::all_of(timesInLoop(motion, copy, budget), [&](double elapsed) {
        const double first = start + std::fmod(elapsed, period);
        const Pose expected = motion.pose(first, copy);
        return samePose(motion.pose(start + elapsed, copy), expected) &&
               samePose(motion.pose(first + period, copy), expected);
    });
}

} // namespace arcline::clip
