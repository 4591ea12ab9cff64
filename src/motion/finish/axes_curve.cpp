// Compiled alone: a pose runs through here, and in a batch g++ inlines less of it.
#include "motion/finish/axes_curve.hpp"

#include "motion/finish/key_search.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>

namespace arcline::motion {
namespace {

using AxesKey = AxesCurve::Key;

constexpr double axesTolerance = 2e-5; // Between quaternions, so half the angle.
constexpr double longestBlend = 0.25;  // Seconds on each side of a corner.

AxesKey spelledLike(AxesKey key, const AxesKey& other) {
    return glm::dot(key.value, other.value) < 0 ? AxesKey{key.time, -key.value, -key.rate} : key;
}

inline AxesKey cubicBetween(const AxesKey& from, const AxesKey& to, double time) {
    const double span = to.time - from.time;
    const double perSpan = 1 / span;
    const double u = (time - from.time) * perSpan;
    const glm::dvec4 slope = (to.value - from.value) * perSpan;
    const glm::dvec4 square = 3.0 * slope - 2.0 * from.rate - to.rate;
    const glm::dvec4 cube = from.rate + to.rate - 2.0 * slope;
    return {time, from.value + (u * span) * (from.rate + u * (square + u * cube)),
            from.rate + u * (2.0 * square + (3 * u) * cube)};
}

class AxesSampler {
public:
    AxesSampler(const AxesCurve::Rotation& rotation, double duration)
        : rotation_(rotation), duration_(duration), finest_(std::min(0.002, duration / 512)),
          step_(std::max(finest_ / 1000, duration * 1e-13)) {}

    void addPiece(double from, double to) {
        if (to - from < 8 * step_) return;
        const AxesKey first = keyAt(from, 1);
        if (!keys_.empty() &&
            glm::distance(spelledLike(first, keys_.back()).value, keys_.back().value) > 1e-3)
            addCorner(keys_.back().time, from);
        keys_.push_back(first);
        refine(first, keyAt(to, -1));
    }

    std::vector<AxesKey> blended(bool wraps) {
        if (keys_.empty()) return {{0, numbersAt(0), glm::dvec4(0)}};
        const AxesKey last = keys_.back();
        const bool seam = wraps && glm::distance(spelledLike(keys_[0], last).value, last.value) > 1e-3;
        if (seam) {
            corners_.insert(corners_.begin(), {0, 0});
            corners_.push_back({duration_, duration_});
        }
        std::vector<AxesKey> keys;
        auto next = keys_.begin();
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            const auto [from, to] = windowOf(i);
            for (; next != keys_.end() && next->time <= to; ++next) {
                if (next->time < from) keys.push_back(*next);
            }
            if (from > 0 || !seam) keys.push_back(keyAt(from, from > 0 ? -1 : 1));
            if (to < duration_ || !seam) keys.push_back(keyAt(to, to < duration_ ? 1 : -1));
        }
        keys.insert(keys.end(), next, keys_.end());
        if (seam) closeSeam(keys);
        for (std::size_t i = 1; i < keys.size(); ++i)
            keys[i] = spelledLike(keys[i], keys[i - 1]);
        return keys;
    }

private:
    struct Stretch {
        double from;
        double to;
    };

    glm::dvec4 numbersAt(double time) const {
        const Quat rotation = rotation_(std::clamp(time, 0.0, duration_));
        return {rotation.x, rotation.y, rotation.z, rotation.w};
    }

    // Read a little to one side, where a corner on the very time does not show.
    AxesKey keyAt(double time, double way) const {
        const AxesKey near{time, numbersAt(time + way * step_), {}};
        const glm::dvec4 change =
            spelledLike({time, numbersAt(time + 2 * way * step_), {}}, near).value - near.value;
        if (glm::length(change) > 1e-3) return {time, near.value, glm::dvec4(0)};
        return {time, near.value - change, change * (way / step_)};
    }

    void refine(const AxesKey& from, const AxesKey& to) {
        const AxesKey end = spelledLike(to, from);
        const auto holdsAt = [&](double share) {
            const AxesKey guess = cubicBetween(from, end, std::lerp(from.time, to.time, share));
            const AxesKey actual = spelledLike({guess.time, numbersAt(guess.time), {}}, guess);
            return glm::distance(glm::normalize(guess.value), actual.value) <= axesTolerance;
        };
        if (!(holdsAt(0.31) && holdsAt(0.73))) {
            if (to.time - from.time > std::max(finest_, 64 * step_)) {
                const AxesKey middle = keyAt((from.time + to.time) / 2, 1);
                refine(from, middle);
                return refine(middle, to);
            }
            // What is left is a jump, or only a change in the rate of turning.
            if (glm::distance(from.value, end.value) > 0.01) addCorner(from.time, to.time);
        }
        keys_.push_back(to);
    }

    void addCorner(double from, double to) {
        if (!corners_.empty() && from - corners_.back().to <= 4 * finest_)
            corners_.back().to = to;
        else
            corners_.push_back({from, to});
    }

    // A blend takes at most half the time to the next corner.
    Stretch windowOf(std::size_t index) const {
        const Stretch& corner = corners_[index];
        const double before = index > 0 ? (corner.from - corners_[index - 1].to) / 2 : corner.from;
        const double after =
            index + 1 < corners_.size() ? (corners_[index + 1].from - corner.to) / 2 : duration_ - corner.to;
        const double half = std::min(longestBlend, duration_ / 8);
        return {corner.from - std::min(half, before), corner.to + std::min(half, after)};
    }

    void closeSeam(std::vector<AxesKey>& keys) const {
        if (keys.empty()) keys.push_back(keyAt(duration_ / 2, 1));
        AxesKey after = spelledLike(keys.front(), keys.back());
        after.time += duration_;
        AxesKey seam = cubicBetween(keys.back(), after, duration_);
        keys.push_back(seam);
        seam.time = 0;
        keys.insert(keys.begin(), seam);
    }

    const AxesCurve::Rotation& rotation_;
    double duration_;
    double finest_; // The shortest span.
    double step_;   // Over which a rate is taken.
    std::vector<AxesKey> keys_;
    std::vector<Stretch> corners_;
};

} // namespace

AxesCurve::AxesCurve(const Rotation& rotation, std::span<const double> breaks, bool wraps) {
    AxesSampler sampler(rotation, breaks.back());
    for (std::size_t i = 1; i < breaks.size(); ++i)
        sampler.addPiece(breaks[i - 1], breaks[i]);
    keys_ = sampler.blended(wraps);
}

AxesCurve::Turning AxesCurve::at(double time) const {
    const auto next = keys_.begin() + static_cast<std::ptrdiff_t>(keysUpTo(keys_, time));
    const Key key = next == keys_.begin() ? *next
                    : next == keys_.end() ? next[-1]
                                          : cubicBetween(next[-1], *next, time);
    const double scale = 1 / glm::length(key.value);
    const Quat rotation = Quat(key.value.w, Vec3(key.value)) * scale;
    const Quat spin = Quat(key.rate.w, Vec3(key.rate)) * glm::conjugate(rotation);
    return {rotation, Vec3(spin.x, spin.y, spin.z) * (2 * scale)};
}

} // namespace arcline::motion
