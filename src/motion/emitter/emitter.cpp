#include "motion/emitter/emitter.hpp"

#include <algorithm>
#include <numeric>

namespace arcline::motion {

EmitterTrajectory::EmitterTrajectory(Timing timing, Pattern pattern, std::vector<ShotStop> stops)
    : Trajectory(std::move(timing)), pattern_(std::move(pattern)), tables_(pattern_),
      stops_(std::move(stops)), indices_(pattern_.shots.size()) {
    std::iota(indices_.begin(), indices_.end(), 0U);
    fired_.reserve(indices_.size());
    for (std::uint32_t index = 0; index < pattern_.bursts.size(); ++index) {
        const Burst& burst = pattern_.bursts[index];
        for (std::size_t shot = index * pattern_.count; shot < (index + 1) * pattern_.count; ++shot) {
            fired_.push_back(tables_.fire(shot, burst.time, burst.aiming.muzzle, burst.bearing,
                                          pattern_.shots[shot].life));
            longest_ = std::max(longest_, pattern_.shots[shot].whole);
        }
        allShown_ = allShown_ && burst.shown;

        if (burst.shown) (burst.period > 0 ? recurring_ : single_).push_back(index);
    }
    const auto timeOf = [&](std::uint32_t burst) { return pattern_.bursts[burst].time; };
    if (!std::ranges::is_sorted(single_, {}, timeOf)) std::ranges::stable_sort(single_, {}, timeOf);
}

std::pair<Vec3, Bearing> EmitterTrajectory::leaving(const Burst& burst, double round) const {
    if (round == 0 || !pattern_.rereads) return {burst.aiming.muzzle, burst.bearing};
    const Aiming aiming = pattern_.aimingOf(burst, round);
    return {aiming.muzzle, pattern_.bearingOf(aiming)};
}

Vec3 EmitterTrajectory::place(const Moment& moment) const {
    const auto [muzzle, bearing] = leaving(pattern_.bursts[moment.copy / pattern_.count], moment.round);
    return pattern_.place(moment, muzzle, bearing);
}

Pose EmitterTrajectory::pose(const Moment& moment) const {
    const auto [muzzle, bearing] = leaving(pattern_.bursts[moment.copy / pattern_.count], moment.round);
    return pattern_.pose(moment, muzzle, bearing);
}

State EmitterTrajectory::state(const Moment& moment) const {
    const Pose now = pose(moment);
    return {now.position, now.velocity};
}

double EmitterTrajectory::length() const {
    constexpr int steps = 8192;
    const std::vector<double> times = breaks(0);
    const int parts = std::max(steps / static_cast<int>(times.size()), 2);
    double total = 0;
    Vec3 last = place({});
    for (std::size_t i = 1; i < times.size(); ++i) {
        for (int part = 1; part <= parts; ++part) {
            const Vec3 next =
                place(pattern_.momentOf(0, std::lerp(times[i - 1], times[i], 1.0 * part / parts)));
            total += glm::distance(std::exchange(last, next), next);
        }
    }
    return total;
}

std::vector<double> EmitterTrajectory::breaks(std::size_t copy) const {
    return cutOff(pattern_.way->breaks(copy), pattern_.shots[copy].life);
}

double EmitterTrajectory::roundOf(std::size_t burst, double time) const {
    return pattern_.bursts[burst].period > 0 ? timing().clockOf(burst * pattern_.count).roundAt(time) : 0;
}

void EmitterTrajectory::placeBurst(std::size_t burst, double time, std::span<glm::vec3> out) const {
    const Burst& own = pattern_.bursts[burst];
    const double round = roundOf(burst, time);
    const std::size_t first = burst * pattern_.count;
    time -= round * own.period;
    if (round == 0 || !pattern_.rereads)
        return tables_.place(std::span(fired_).subspan(first, out.size()), &indices_[first], time,
                             out.data());
    const auto [muzzle, bearing] = leaving(own, round);
    for (std::size_t shot = first; shot < first + out.size(); ++shot) {
        const FiredShot fired = tables_.fire(shot, own.time, muzzle, bearing, pattern_.shots[shot].life);
        tables_.place({&fired, 1}, &indices_[shot], time, &out[shot - first]);
    }
}

void EmitterTrajectory::placeAll(double time, std::span<glm::vec3> out) const {
    if (!timing().isRefired())
        return tables_.place(std::span(fired_).first(out.size()), indices_.data(), time, out.data());
    for (std::size_t first = 0; first < out.size(); first += pattern_.count)
        placeBurst(first / pattern_.count, time,
                   out.subspan(first, std::min(pattern_.count, out.size() - first)));
}

void EmitterTrajectory::addInFlight(double time, std::vector<std::uint32_t>& shots,
                                    std::vector<glm::vec3>& places) const {
    constexpr double slack = 1e-9;
    const auto add = [&](std::size_t burst) {
        const Burst& own = pattern_.bursts[burst];
        const double age = time - own.time - roundOf(burst, time) * own.period;
        if (age < -slack || age > longest_ + slack) return;
        const std::size_t first = places.size();
        places.resize(first + pattern_.count);
        placeBurst(burst, time, std::span(places).subspan(first));
        std::size_t kept = first;
        for (std::size_t i = 0, shot = burst * pattern_.count; i < pattern_.count; ++i, ++shot) {
            if (age > pattern_.shots[shot].life + slack) continue;
            places[kept++] = places[first + i];
            shots.push_back(static_cast<std::uint32_t>(shot));
        }
        places.resize(kept);
    };
    const auto timeOf = [&](std::uint32_t burst) { return pattern_.bursts[burst].time; };
    std::for_each(std::ranges::lower_bound(single_, time - longest_ - slack, {}, timeOf),
                  std::ranges::upper_bound(single_, time + slack, {}, timeOf), add);
    std::ranges::for_each(recurring_, add);
}

} // namespace arcline::motion
