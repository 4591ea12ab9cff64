#include "import/turns.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace arcline::importer {
namespace {

Vec3 unwrappedNear(const Vec3& degrees, const Vec3& near) {
    return degrees + 360.0 * glm::round((near - degrees) / 360.0);
}

// Of all the angles that give the rotation as qY * qX * qZ, those nearest to `near`.
Vec3 eulerNear(const glm::dmat3& turn, const Vec3& near) {
    const double level = groundLength(turn[2]);
    const double pitch = toDegrees(std::atan2(-turn[2].y, level));
    if (level < 1e-5) { // Facing straight up or down, y and z turn about one axis, so z stays as it was.
        const double both = toDegrees(std::atan2(-turn[0].z, turn[0].x));
        return unwrappedNear({pitch, both + (pitch > 0 ? near.z : -near.z), near.z}, near);
    }
    const Vec3 plain(pitch, toDegrees(std::atan2(turn[2].x, turn[2].z)),
                     toDegrees(std::atan2(turn[0].y, turn[1].y)));
    const Vec3 one = unwrappedNear(plain, near);
    const Vec3 other = unwrappedNear({180 - plain.x, plain.y + 180, plain.z + 180}, near);
    return lengthSquared(one - near) <= lengthSquared(other - near) ? one : other;
}

class EulerFitter {
public:
    EulerFitter(const glm::dmat3& axes, bool flat) : axes_(axes), flat_(flat) {}

    doc::Channel run(std::span<const Turn> turns) {
        add(turns[0].time, anglesOf(turns[0].rotation));
        for (std::size_t i = 1; i < turns.size(); ++i)
            follow(turns[i - 1], turns[i]);
        std::vector<doc::ChannelKey>& keys = channel_.keys;
        if (keys.size() > 1 && keys.back().value == keys[keys.size() - 2].value) keys.pop_back();
        return std::move(channel_);
    }

private:
    Vec3 anglesOf(const Quat& rotation) const {
        glm::dmat3 turn = axes_ * glm::mat3_cast(rotation);
        if (flat_) return unwrappedNear(unitZ * toDegrees(std::atan2(turn[0].y, turn[0].x)), last_);
        if (glm::determinant(axes_) < 0) turn[0] = -turn[0];
        return eulerNear(turn, last_);
    }

    void follow(const Turn& from, const Turn& to) {
        const Vec3 angles = anglesOf(to.rotation);
        const auto strays = [&](double share) {
            const Vec3 exact = anglesOf(glm::slerp(from.rotation, to.rotation, share));
            return curves::angleBetween(curves::fromEuler(exact),
                                        curves::fromEuler(glm::mix(last_, angles, share))) > toRadians(0.04);
        };
        if (to.time - from.time < 1e-7 || std::ranges::none_of(std::array{0.5, 0.25, 0.75}, strays))
            return add(to.time, angles);
        const Turn middle{(from.time + to.time) / 2, glm::slerp(from.rotation, to.rotation, 0.5)};
        follow(from, middle);
        follow(middle, to);
    }

    void add(double time, const Vec3& angles) {
        last_ = angles;
        const doc::KeyValue value{{roundTo(angles.x, 4), roundTo(angles.y, 4), roundTo(angles.z, 4), 0}, 3};
        std::vector<doc::ChannelKey>& keys = channel_.keys;
        // A rest needs only its two ends.
        if (keys.size() > 1 && keys.back().value == value && keys[keys.size() - 2].value == value)
            keys.pop_back();
        keys.push_back({.time = roundTo(time, 9), .value = value});
    }

    glm::dmat3 axes_;
    bool flat_;
    Vec3 last_{0};
    doc::Channel channel_{std::string(doc::rotationChannel)};
};

} // namespace

doc::Channel channelOfTurns(std::span<const Turn> turns, const glm::dmat3& axes, bool flat) {
    return EulerFitter(axes, flat).run(turns);
}

} // namespace arcline::importer
