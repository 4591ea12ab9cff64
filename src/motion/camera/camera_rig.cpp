#include "curves/rotation.hpp"
#include "motion/camera/camera_track.hpp"
#include "motion/core/usable.hpp"

#include <arcline/camera_rig.hpp>

#include <algorithm>

namespace arcline {
namespace {

// A critically damped spring, with Unity's polynomial for the exponential so that the two agree.
template <class Value>
void damp(Value& value, Value& rate, const Value& goal, double dampTime, double seconds) {
    if (dampTime > 1e-9) {
        const double omega = 2 / dampTime;
        const double x = omega * seconds;
        const double decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
        const Value gap = value - goal;
        const Value push = (rate + omega * gap) * seconds;
        const Value left = (gap + push) * decay;
        if (glm::dot(gap, left) >= 0) {
            rate = (rate - omega * push) * decay;
            value = goal + left;
            return;
        }
    }
    value = goal;
    rate = Value(0);
}

} // namespace

double motion::standBack(const CameraSettings& settings, double size) {
    return settings.fov ? size / std::tan(toRadians(std::max(*settings.fov, 1e-6)) / 2) : settings.distance;
}

CameraRig::CameraRig(const CameraSettings& settings) noexcept
    : settings_(settings), rotation_(curves::fromEuler(settings.rotation)), size_(settings.minSize),
      goalSize_(settings.minSize) {}

bool CameraRig::aim(std::span<const Vec3> targets) noexcept {
    Vec3 sum(0);
    double count = 0;
    for (const Vec3& target : targets) {
        if (!motion::isUsable(target)) continue;
        sum += target;
        ++count;
    }
    if (count == 0) return false;
    goalCentre_ = sum / count;
    if (!settings_.height.follow) goalCentre_.y = settings_.height.value;
    // Offsets are taken before they are turned, so that the distance from the origin plays no part.
    const Vec3 right = rotation_ * unitX / std::max(settings_.aspect, 1e-9);
    const Vec3 up = rotation_ * unitY;
    double reach = 0;
    for (const Vec3& target : targets) {
        if (!motion::isUsable(target)) continue;
        const Vec3 offset = target - goalCentre_;
        reach = std::max({reach, std::abs(glm::dot(offset, right)), std::abs(glm::dot(offset, up))});
    }
    goalSize_ = std::min(std::max(reach + settings_.edgeBuffer, settings_.minSize),
                         settings_.maxSize.value_or(infinity));
    return true;
}

void CameraRig::reset(std::span<const Vec3> targets) noexcept {
    placed_ = aim(targets);
    centre_ = goalCentre_;
    size_ = goalSize_;
    centreRate_ = Vec3(0);
    sizeRate_ = 0;
}

void CameraRig::step(std::span<const Vec3> targets, double seconds) noexcept {
    if (!placed_) return reset(targets);
    aim(targets);
    if (!(seconds > 0)) return;
    seconds = std::min(seconds, motion::farthest);
    damp(centre_, centreRate_, goalCentre_, settings_.dampTime, seconds);
    damp(size_, sizeRate_, goalSize_, settings_.dampTime, seconds);
}

Vec3 CameraRig::position() const noexcept {
    return centre_ - rotation_ * unitZ * motion::standBack(settings_, size_);
}

} // namespace arcline
