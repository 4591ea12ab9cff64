#include "motion/path/speed_profile.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

double secondsOn(const Ramp& ramp, double distance) {
    if (distance <= ramp.from) return 0;
    return 2 * (distance - ramp.from) / (std::sqrt(ramp.first) + std::sqrt(ramp.squareAt(distance)));
}

} // namespace

SpeedProfile::SpeedProfile(std::vector<Ramp> ramps) : ramps_(std::move(ramps)), times_{0} {
    times_.reserve(ramps_.size() + 1);
    for (const Ramp& ramp : ramps_)
        times_.push_back(times_.back() + secondsOn(ramp, ramp.to));
}

Progress SpeedProfile::at(double time, Side side) const {
    const double probe = time + (side == Side::After ? 1e-13 : -1e-13) * times_.back();
    const auto next = std::upper_bound(times_.begin() + 1, times_.end() - 1, probe);
    const Ramp& ramp = ramps_[static_cast<std::size_t>(next - times_.begin()) - 1];
    const double seconds = next[0] - next[-1];
    const double elapsed = std::clamp(time - next[-1], 0.0, seconds);
    const double first = std::sqrt(ramp.first);
    const double speed = seconds > 0 ? std::lerp(first, std::sqrt(ramp.last), elapsed / seconds) : first;
    return {std::min(ramp.from + elapsed * (first + speed) / 2, ramp.to), speed};
}

std::size_t SpeedProfile::rampAt(double distance, Side side) const {
    const auto passed = [&](const Ramp& ramp) {
        return side == Side::After ? ramp.to <= distance : ramp.to < distance;
    };
    return static_cast<std::size_t>(std::partition_point(ramps_.begin(), ramps_.end() - 1, passed) -
                                    ramps_.begin());
}

double SpeedProfile::timeAt(double distance) const {
    const std::size_t ramp = rampAt(distance, Side::Before);
    return times_[ramp] + secondsOn(ramps_[ramp], std::min(distance, ramps_[ramp].to));
}

double SpeedProfile::speedAt(double distance, Side side) const {
    const Ramp& ramp = ramps_[rampAt(distance, side)];
    return std::sqrt(ramp.squareAt(std::clamp(distance, ramp.from, ramp.to)));
}

} // namespace arcline::motion
