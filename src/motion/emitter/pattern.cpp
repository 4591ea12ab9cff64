#include "motion/emitter/pattern.hpp"

#include "motion/finish/oscillation.hpp"

#include <algorithm>
#include <map>

namespace arcline::motion {
namespace {

Quat turnTowards(const Vec3& from, const Vec3& to, double radians) {
    const Vec2 half = sineAndCosine(radians / (4 * pi));
    return {half.y, glm::cross(from, to) * half.x};
}

// A shot that is stopped does not reach its later markers.
std::vector<Marker> markersOfShot(std::span<const Marker> markers, const PatternShot& shot) {
    std::vector<Marker> reached;
    for (const Marker& marker : markers) {
        const double time = marker.time / shot.speed;
        if (time <= shot.life || shot.life == shot.whole) reached.push_back({marker.name, time, marker.data});
    }
    return reached;
}

} // namespace

Bearing Compass::towards(const Vec3& sight) const {
    const Vec2 level(glm::dot(sight, front), glm::dot(sight, side));
    const double height = glm::dot(sight, up);
    // Nearer than this, rounding would decide.
    const double reach = glm::length(level) > onTarget ? glm::length(level) : 0;
    return {reach > 0 ? std::atan2(level.y, level.x) : 0,
            reach > 0 || std::abs(height) > onTarget ? std::atan2(height, reach) : 0};
}

Quat Compass::turn(const Bearing& bearing) const {
    const Quat yaw = turnTowards(front, side, bearing.yaw);
    return bearing.pitch == 0 ? yaw : yaw * turnTowards(front, up, bearing.pitch);
}

Pose Pattern::sourceAt(const Burst& burst, double time) const {
    const bool apart = sources.size() > 1;
    const Site& site = sources[apart ? burst.source : 0];
    Moment moment = site.trajectory->timing().at(time, apart ? 0 : burst.source);
    moment.needsVelocity = false;
    Pose pose = site.poser->pose(moment);
    pose.position += pose.rotation * site.offset;
    return pose;
}

Aiming Pattern::read(const Burst& burst, double time) const {
    Aiming aiming = burst.aiming;
    if (!sources.empty()) {
        const Pose source = sourceAt(burst, time);
        aiming.muzzle = source.position;
        if (relative) aiming.facing = compass.towards(source.rotation * compass.front).yaw;
    }
    if (aim.moves()) aiming.target = aim.position(time);
    return aiming;
}

Bearing Pattern::bearingOf(const Aiming& aiming) const {
    if (!aims) return {aiming.facing, 0};
    const Bearing bearing = compass.towards(aiming.target - aiming.muzzle);
    return {bearing.yaw, tilts ? bearing.pitch : 0};
}

Vec3 Pattern::place(const Moment& moment, const Vec3& muzzle, const Bearing& bearing) const {
    const Vec3 turned = compass.turn(bearing + shots[moment.copy].bearing) * way->place(moment);
    return conversion.point(way->sways() ? muzzle + turned + way->sway(moment).offset : muzzle + turned);
}

Pose Pattern::pose(const Moment& moment, const Vec3& muzzle, const Bearing& bearing) const {
    const Quat turn = compass.turn(bearing + shots[moment.copy].bearing);
    const Effect sway = way->sways() ? way->sway(moment) : Effect{};
    Pose pose = way->pose(moment);
    pose.position = conversion.point(muzzle + turn * pose.position + sway.offset);
    pose.velocity = conversion.turn * (turn * pose.velocity + sway.velocity) * conversion.factor;
    pose.rotation = conversion.turn * sway.turn * turn * pose.rotation * conversion.twist;
    pose.visible = pose.visible && bursts[moment.copy / count].shown;
    return pose;
}

Moment Pattern::momentOf(std::size_t shot, double age) const {
    Moment moment = Clock{0, shots[shot].whole}.at(std::clamp(age, 0.0, shots[shot].whole));
    moment.copy = shot;
    return moment;
}

Timing Pattern::timing(bool stopped) const {
    const auto lifeOf = [&](const PatternShot& shot) { return stopped ? shot.life : shot.whole; };
    const auto reachedBy = [&](std::size_t shot) {
        return stopped && bursts[shot / count].shown ? markersOfShot(markersOf(shot), shots[shot])
                                                     : std::vector<Marker>();
    };
    const double start = bursts[0].time;
    Timing made{{.start = start, .duration = lifeOf(shots[0]), .period = bursts[0].period}, reachedBy(0)};
    std::vector<Copy> copies(shots.size());
    // Shots share a pass with the one before, or with the same shot of the pattern's firing before.
    std::map<std::tuple<double, double, bool>, std::uint32_t> passes;
    constexpr std::size_t mostRemembered = 1024;
    double done = 0;
    for (std::size_t burst = 0, index = 0; burst < bursts.size(); ++burst) {
        for (std::size_t i = 0; i < count; ++i, ++index) {
            const PatternShot& shot = shots[index];
            Copy& copy = copies[index];
            copy = {.delay = bursts[burst].time - start, .speed = shot.speed, .period = bursts[burst].period};
            done = std::max(done, copy.delay + lifeOf(shot));
            if (index == 0) continue;
            const std::tuple key(shot.speed, lifeOf(shot), bursts[burst].shown);
            if (index > 1 && i > 0 && shot.speed == shots[index - 1].speed &&
                lifeOf(shot) == lifeOf(shots[index - 1])) {
                copy.pass = copies[index - 1].pass;
            } else if (const auto known = passes.size() < mostRemembered ? passes.find(key) : passes.end();
                       known != passes.end()) {
                copy.pass = known->second;
            } else {
                made.own.push_back({lifeOf(shot), reachedBy(index), index});
                copy.pass = static_cast<std::uint32_t>(made.own.size());
                if (passes.size() < mostRemembered) passes.emplace(key, copy.pass);
            }
            std::size_t& latest = made.own[copy.pass - 1].latest;
            if (copy.delay > copies[latest].delay) latest = index;
        }
    }
    if (stopped) made.markers.push_back({std::string(doc::doneMarker), done, {}});
    sortByTime(made.markers);
    made.copies = copies.size();
    made.layout = std::make_shared<const CopyLayout>(std::move(copies), made.copies);
    return made;
}

std::vector<double> cutOff(std::vector<double> times, double end) {
    times.erase(std::ranges::lower_bound(times, end * (1 - 1e-12)), times.end());
    times.push_back(end);
    return times;
}

} // namespace arcline::motion
