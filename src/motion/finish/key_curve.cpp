#include "motion/finish/key_curve.hpp"

#include "motion/core/ease.hpp"
#include "motion/finish/key_search.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// A time that means a key, such as 0.3 - 0.1, may miss it by this much.
constexpr double keySlack = 1e-10;

// Fritsch and Butland's slope at a key, as a share of the slope of the span on its `own` side. It is at most
// 3, which keeps the cubic monotone.
double slopeShare(double ownRise, double ownSpan, double otherRise, double otherSpan) {
    if (ownRise * otherRise <= 0) return 0;
    const double ratio = (ownRise / ownSpan) / (otherRise / otherSpan);
    return 3 * (ownSpan + otherSpan) / (ownSpan + 2 * otherSpan + (2 * ownSpan + otherSpan) * ratio);
}

} // namespace

double keyTime(const Motion& motion, const doc::ChannelKey& key, std::size_t copy) {
    const double speed = motion.timing().copy(copy).speed;
    const double offset = key.offset / speed;
    if (key.time) return *key.time / speed + offset;
    if (key.point) return (motion.course() ? motion.course()->timeAt(*key.point) : 0) / speed + offset;
    return timeOfMarker(motion.timing(), key.marker.value_or(""), copy) + offset;
}

KeyCurve::KeyCurve(const doc::Channel& channel, const Motion& motion, std::size_t copy) {
    const int width = channel.width();
    keys_.reserve(channel.keys.size());
    for (const doc::ChannelKey& key : channel.keys) {
        glm::dvec4 value = key.value.numbers;
        for (int i = key.value.width; i < width; ++i)
            value[i] = value.x;
        keys_.push_back({keyTime(motion, key, copy), value, &key});
    }
    std::ranges::stable_sort(keys_, {}, &Key::time);
    // Keys whose times differ only by rounding are at one time, in the order of the list.
    for (auto first = keys_.begin(); first != keys_.end();) {
        const double time = first->time;
        const auto next =
            std::find_if(first, keys_.end(), [&](const Key& key) { return key.time > time + keySlack; });
        std::ranges::sort(first, next, {}, &Key::authored);
        for (; first != next; ++first)
            first->time = time;
    }
}

glm::dvec4 KeyCurve::smoothed(std::size_t from, double share) const {
    const auto spanOf = [&](std::size_t key) {
        const bool blends = key < keys_.size() - 1 && !keys_[key].authored->ease.hold;
        return blends ? keys_[key + 1].time - keys_[key].time : 0;
    };
    const auto riseOf = [&](std::size_t key) {
        return spanOf(key) > 0 ? keys_[key + 1].value - keys_[key].value : glm::dvec4(0);
    };
    const glm::dvec4 before = from > 0 ? riseOf(from - 1) : glm::dvec4(0);
    const glm::dvec4 rise = riseOf(from);
    const glm::dvec4 after = riseOf(from + 1);
    glm::dvec4 value = keys_[from].value;
    for (int i = 0; i < 4; ++i) {
        if (rise[i] == 0) continue;
        const double first = slopeShare(rise[i], spanOf(from), before[i], from > 0 ? spanOf(from - 1) : 0);
        const double last = slopeShare(rise[i], spanOf(from), after[i], spanOf(from + 1));
        value[i] += rise[i] * hermiteEase(share, first, last).value;
    }
    return value;
}

glm::dvec4 KeyCurve::at(double time) const {
    const auto next = keys_.begin() + static_cast<std::ptrdiff_t>(keysUpTo(keys_, time + keySlack));
    if (next == keys_.begin()) return next->value;
    const Key& from = next[-1];
    const doc::KeyEase& eased = from.authored->ease;
    if (next == keys_.end() || eased.hold) return from.value;
    double share = std::max(time - from.time, 0.0) / (next->time - from.time);
    if (eased.curve.kind == doc::Ease::Kind::Smooth)
        return smoothed(static_cast<std::size_t>(&from - keys_.data()), share);
    if (eased.curve.kind != doc::Ease::Kind::Linear)
        share = ease(eased.curve, share, {.overshoot = true}).value;
    return from.value + (next->value - from.value) * share;
}

} // namespace arcline::motion
