#include "export/bake/engine_keys.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::Interpolation;
using clip::Key;
using clip::Vec4;

constexpr double rampSeconds = 0.001;

float single(double value) {
    return static_cast<float>(std::clamp(value, -1e38, 1e38));
}

Vec4 single(const Vec4& value) {
    return {single(value.x), single(value.y), single(value.z), single(value.w)};
}

double singleAtOrAfter(double time) {
    return single(time) >= time ? single(time) : std::nextafter(single(time), 1e38F);
}

// Engines differ in what they show outside a channel's keys, so these reach both ends of the animation.
void place(Channel& keys, Placing placing) {
    for (Key& key : keys)
        key.time += placing.begins;
    const auto rests = [](const Key& a, const Key& b) {
        return a.value == b.value && a.out == Vec4(0) && b.in == Vec4(0);
    };
    if (keys.front().time > 0) {
        if (keys.size() > 1 && rests(keys[0], keys[1])) keys.erase(keys.begin());
        keys.front().in = Vec4(0);
        keys.insert(keys.begin(), {0, keys.front().value});
    }
    if (keys.back().time < placing.length - 1e-9) {
        if (keys.size() > 1 && rests(keys.end()[-2], keys.back())) keys.pop_back();
        keys.back().out = Vec4(0);
        keys.push_back({placing.length, keys.back().value});
    }
}

// Blender and glTFast blend a quaternion's four numbers apart. Over 40 degrees that strays 0.08 from the arc.
Channel inShortTurns(const Channel& keys, const clip::Signal& signal) {
    constexpr double mostDegrees = 40;
    Channel cut{keys.front()};
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const Key& from = keys[i - 1];
        const Key& to = keys[i];
        const int parts = static_cast<int>(std::ceil(signal.difference(from.value, to.value) / mostDegrees));
        for (int part = 1; part < parts && to.time - from.time > rampSeconds; ++part) {
            const double time = std::lerp(from.time, to.time, static_cast<double>(part) / parts);
            cut.push_back({time, clip::between(from, to, time, Interpolation::Linear, true)});
        }
        cut.push_back(to);
    }
    return cut;
}

class Ramper {
public:
    Ramper(const Channel& exact, const clip::Signal& signal, Interpolation interpolation)
        : exact_(exact), signal_(signal), interpolation_(interpolation) {}

    Channel run() {
        for (std::size_t i = 0; i < exact_.size(); ++i) {
            if (i + 1 < exact_.size() && exact_[i + 1].time == exact_[i].time) {
                addRamp(i++);
                continue;
            }
            // Rounding moves the key along the curve, not off it.
            Key key = exact_[i];
            key.time = single(key.time);
            if (i > 0 && i + 1 < exact_.size() && key.time > exact_[i - 1].time &&
                key.time < exact_[i + 1].time)
                key.value = cutAt(key.time).value;
            add(key);
        }
        return std::move(keys_);
    }

private:
    Key cutAt(double time) const {
        const Vec4 rate = clip::evaluate(exact_, time).rate;
        return {time, valueAt(exact_, time, interpolation_, signal_.isRotation), rate, rate};
    }

    // The ramp lies on the side that leaves the jump's own time as the editor shows it.
    void addRamp(std::size_t first) {
        Key low = exact_[first];
        Key high = exact_[first + 1];
        const double time = low.time;
        const double plain = roundTo(time, 6);
        const bool jumpsJustAfter = time > plain && time - plain < 2 * signal_.tick;
        if ((jumpsJustAfter || first == 0) && first + 2 < exact_.size()) {
            low.time = singleAtOrAfter(plain);
            high = cutAt(time + std::min(rampSeconds, (exact_[first + 2].time - time) / 2));
        } else if (first > 0) {
            low = cutAt(time - std::min(rampSeconds, (time - exact_[first - 1].time) / 2));
            high.time = -singleAtOrAfter(-time);
        }
        low.out = high.in = Vec4(0);
        if (time > 2 * signal_.tick || keys_.empty())
            add(low);
        else
            keys_.back().out = Vec4(0);
        add(high);
    }

    void add(const Key& key) {
        float time = single(key.time);
        if (!keys_.empty()) time = std::max(time, std::nextafter(single(keys_.back().time), 1e38F));
        const Vec4 value = signal_.isRotation ? glm::normalize(key.value) : key.value;
        keys_.push_back({time, single(value), single(key.in), single(key.out)});
    }

    const Channel& exact_;
    const clip::Signal& signal_;
    Interpolation interpolation_;
    Channel keys_;
};

} // namespace

Vec4 valueAt(const Channel& keys, double time, Interpolation interpolation, bool isRotation) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin()) return next->value;
    if (next == keys.end()) return keys.back().value;
    return clip::between(next[-1], *next, time, interpolation, isRotation);
}

clip::Fit fitForEngines(const clip::Signal& signal, double tolerance, Interpolation interpolation,
                        clip::Budget& budget, Placing placing) {
    // A tenth of the tolerance is kept for single precision.
    const std::size_t keysBefore = budget.keys;
    Channel exact = clip::fit(signal, 0.9 * tolerance, interpolation, budget).keys;
    place(exact, placing);
    if (signal.isRotation && interpolation == Interpolation::Linear) exact = inShortTurns(exact, signal);
    clip::Fit fit{Ramper(exact, signal, interpolation).run()};
    if (!budget.spent()) budget.keys = keysBefore + fit.keys.size();

    const auto placed = [&](double time) {
        return signal.value(std::clamp(time - placing.begins, 0.0, signal.duration));
    };
    clip::Signal coarse{.value = placed, .isRotation = signal.isRotation};
    for (std::size_t i = 1; i < fit.keys.size() && !budget.spent(); ++i) {
        const Key& from = fit.keys[i - 1];
        const Key& to = fit.keys[i];
        coarse.tick = std::max(signal.tick, to.time * std::numeric_limits<float>::epsilon());
        if (to.time - from.time > rampSeconds + 2 * coarse.tick)
            fit.error = std::max(fit.error, clip::worstError(coarse, from, to, interpolation));
    }
    return fit;
}

std::string floatText(double value) {
    if (std::abs(value) < 1e-12) return "0";
    std::array<char, 64> digits{};
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), single(value), std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

Json floatJson(double value) {
    return {.kind = Json::Kind::Number, .number = value, .text = floatText(value)};
}

} // namespace arcline::exchange
