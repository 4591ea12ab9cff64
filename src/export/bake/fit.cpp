#include "export/bake/fit.hpp"

#include "base/text.hpp"
#include "clip/probes.hpp"
#include "export/bake/stride.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace arcline::clip {
namespace {

// The signal as it arrives at a time and as it leaves. The values differ only at a jump.
struct Seam {
    Key before;
    Key after;
    double time() const { return before.time; }
};

// Where frames are too many to probe each, the many pieces of a long curve are the better guard.
int evenProbes(const Signal& signal) {
    const int count = probesFor(signal.duration);
    return count == probesFor(infinity) && signal.hints.size() > 4096 ? 4096 : count;
}

class Fitter {
public:
    Fitter(const Signal& signal, double tolerance, Interpolation interpolation, Budget& budget)
        : signal_(signal), limit_(0.9 * tolerance), interpolation_(interpolation), budget_(budget),
          decimals_(std::max(6, 3 - magnitude(tolerance))),
          rateDecimals_(decimals_ + std::max(magnitude(signal.duration + 1) - 1, 0)),
          shortest_(8 * signal.tick), strider_(signal, limit_, interpolation),
          probes_(probeTimes(signal.duration, signal.hints, evenProbes(signal))) {
        for (const double time : probes_)
            probed_.push_back(signal.value(time));
    }

    Fit run() {
        const double duration = signal_.duration;
        fit_.keys = {keyOf(0, signal_.value(0), Vec4(0))};
        if (duration > shortest_) {
            leave(seamAt(0));
            fit_.keys.front().in = fit_.keys.front().out;
            const std::vector<double>& hints = signal_.hints;
            for (std::size_t i = 1; i + 1 < hints.size() && !budget_.spent(); ++i) {
                if (hints[i] - last().time < 2 * shortest_ || duration - hints[i] < 2 * shortest_) continue;
                const double time = timeOfHint(i);
                if (isSharpAt(time) || isStill(hints[i - 1], hints[i]) != isStill(hints[i], hints[i + 1]))
                    cover(seamAt(time));
            }
            cover(seamAt(duration));
        } else if (duration > 0) {
            fit_.keys.push_back(aligned(keyOf(duration, signal_.value(duration), Vec4(0))));
        }
        ++budget_.keys;
        return std::move(fit_);
    }

private:
    const Key& last() const { return fit_.keys.back(); }

    Key keyOf(double time, const Vec4& value, const Vec4& rate) const {
        const Vec4 slope = rounded(rate, rateDecimals_);
        return {time, rounded(value, decimals_), slope, slope};
    }

    Key aligned(const Key& key) const {
        const double sign = signal_.signNear(key.value, last().value);
        return {key.time, key.value * sign, key.in * sign, key.out * sign};
    }

    Seam smoothAt(double time) const {
        const Key key =
            keyOf(time, signal_.value(time),
                  interpolation_ == Interpolation::Linear ? Vec4(0) : signal_.rateBeside(time, Side::After));
        return {key, key};
    }

    // As steep as a jump, but with a value in the middle of the change, as inOutCirc has.
    bool isUprightAt(double time) const {
        if (signal_.rate || time == 0 || time == signal_.duration) return false;
        const Vec4 here = signal_.value(time);
        const auto [less, more] = std::minmax({signal_.difference(signal_.value(time - signal_.tick), here),
                                               signal_.difference(signal_.value(time + signal_.tick), here)});
        return more > limit_ / 16 && less > more / 3;
    }

    Seam seamAt(double time) const {
        const double tick = signal_.tick;
        const Vec4 here = signal_.value(time);
        const bool first = time == 0;
        const bool final = time == signal_.duration;
        const Vec4 early = first ? here : signal_.value(time - tick);
        const Vec4 late = final ? here : signal_.value(time + tick);
        const Vec4 in = first ? Vec4(0) : signal_.rateBeside(time, Side::Before);
        const Vec4 out = final ? in * signal_.signNear(here, early) : signal_.rateBeside(time, Side::After);
        const double drift = signal_.rate ? 2 * tick * (glm::length(in) + glm::length(out)) : 0;
        if (signal_.difference(early, late) <= limit_ / 8 + drift || isUprightAt(time))
            return {keyOf(time, here, in * signal_.signNear(early, here)),
                    keyOf(time, here, out * signal_.signNear(late, here))};
        // A player shows the later key at a jump's own time, so a signal that does not jumps a tick later.
        if (signal_.difference(here, early) < signal_.difference(here, late)) time += tick;
        return {keyOf(time, early, in), keyOf(time, late, out)};
    }

    static bool ratesDiffer(const Vec4& a, const Vec4& b) {
        return glm::distance(a, b) > 1e-3 * (glm::length(a) + glm::length(b)) + 5e-6;
    }

    bool isSharpAt(double time) const {
        if (!signal_.rate && !signal_.keyed)
            return signal_.difference(signal_.value(time - signal_.tick),
                                      signal_.value(time + signal_.tick)) > limit_ / 8;
        const Seam seam = seamAt(time);
        return seam.before.value != seam.after.value || ratesDiffer(seam.before.in, seam.after.out) ||
               isUprightAt(time);
    }

    bool isStill(double from, double to) const {
        const Vec4 early = signal_.value(std::lerp(from, to, 0.13));
        return early == signal_.value(std::lerp(from, to, 0.47)) &&
               early == signal_.value(std::lerp(from, to, 0.89));
    }

    bool isNear(const Key& from, const Key& to, double time, const Vec4& value) const {
        return signal_.difference(between(from, to, time, interpolation_, signal_.isRotation), value) <=
               0.99 * limit_;
    }

    bool holdsAtProbes(const Key& from, const Key& to) const {
        auto probe = std::ranges::upper_bound(probes_, from.time + 2 * signal_.tick);
        for (; probe != probes_.end() && *probe < to.time - 2 * signal_.tick; ++probe) {
            if (!isNear(from, to, *probe, probed_[probe - probes_.begin()])) return false;
        }
        return true;
    }

    // A quick test, which `worstError` has to confirm.
    bool holds(const Key& from, const Key& to) const {
        for (const double share : {0.5, 0.31, 0.69, 0.41, 0.59, 0.2, 0.8, 0.1, 0.9}) {
            const double time = std::lerp(from.time, to.time, share);
            if (!isNear(from, to, time, signal_.value(time))) return false;
        }
        return holdsAtProbes(from, to);
    }

    bool holds(const Seam& from, const Seam& to) const {
        const double sign = signal_.signNear(to.before.value, from.after.value);
        return holds(from.after, {to.time(), to.before.value * sign, to.before.in * sign});
    }

    // The keys of the span from the last key to a seam. Where the true rates fail, as beside an endless
    // one, a straight line may still hold.
    std::optional<std::array<Key, 2>> spanTo(const Seam& seam) const {
        std::array<Key, 2> span{last(), aligned(seam.before)};
        const double length = span[1].time - span[0].time;
        if (length > shortest_ && holds(span[0], span[1])) return span;
        if (length > shortest_ && interpolation_ == Interpolation::Hermite) {
            const std::array<Key, 2> bent = strider_.bentToFit(span[0], span[1]);
            if (holds(bent[0], bent[1])) return bent;
        }
        span[0].out = span[1].in = rounded((span[1].value - span[0].value) / length, rateDecimals_);
        if (length <= shortest_) return span;
        if (interpolation_ == Interpolation::Hermite && holds(span[0], span[1])) return span;
        return std::nullopt;
    }

    // Extends the keys to a seam if they then hold.
    bool reach(const Seam& seam) {
        const auto span = seam.time() > last().time ? spanTo(seam) : std::nullopt;
        if (!span) return false;
        const auto& [from, to] = *span;
        const double error =
            to.time - from.time > shortest_ ? worstError(signal_, from, to, interpolation_) : 0;
        if (error > limit_) return false;
        add(from, to, error);
        leave(seam);
        return true;
    }

    void add(const Key& from, const Key& to, double error) {
        fit_.error = std::max(fit_.error, error);
        fit_.keys.back() = from;
        fit_.keys.push_back(to);
        ++budget_.keys;
    }

    void leave(const Seam& seam) {
        const Key after = aligned(seam.after);
        if (seam.after.value == seam.before.value) {
            fit_.keys.back().out = after.out;
            return;
        }
        if (last().time < after.time) fit_.keys.push_back({after.time, last().value});
        fit_.keys.push_back(after);
        ++budget_.keys;
    }

    // Bisects towards the larger change until it is too small to matter or has no length in time.
    template <class Read, class Matters>
    std::optional<double> findStep(double early, double late, Read read, Matters matters) const {
        Vec4 first = read(early);
        Vec4 second = read(late);
        while (matters(first, second)) {
            if (late - early < signal_.tick / 16) {
                const double plain = roundTo(late, 6);
                return std::abs(plain - late) < signal_.tick / 2 ? plain : late;
            }
            const double time = (early + late) / 2;
            const Vec4 middle = read(time);
            const bool inFirstHalf = signal_.difference(first, middle) > signal_.difference(middle, second);
            (inFirstHalf ? late : early) = time;
            (inFirstHalf ? second : first) = middle;
        }
        return std::nullopt;
    }

    // A jump or a corner that no hint told of.
    std::optional<double> findBreak(double early, double late) const {
        const auto jumps = [&](const Vec4& a, const Vec4& b) {
            return signal_.difference(a, b) > limit_ / 2;
        };
        if (const auto jump = findStep(early, late, std::cref(signal_.value), jumps)) return jump;
        return signal_.rate ? findStep(early, late, std::cref(signal_.rate), ratesDiffer) : std::nullopt;
    }

    // A path turns a corner a hair early, so that rounding cannot make it late.
    double timeOfHint(std::size_t index) const {
        const double hint = signal_.hints[index];
        const double hair = 1e-7 * (hint - std::max(signal_.hints[index - 1], last().time));
        const double found = findBreak(hint - hair, hint).value_or(hint);
        return hint - found > signal_.tick / 2 ? found : hint;
    }

    // A span that runs just past a hint spoils the next, which from the hint might cover its whole piece.
    bool reachHintBefore(double time) {
        const std::vector<double>& hints = signal_.hints;
        const auto next = std::ranges::upper_bound(hints, time);
        if (next == hints.begin() || next == hints.end() || next[-1] < last().time + shortest_) return false;
        const Seam hint = seamAt(next[-1]);
        const Seam following = seamAt(*next);
        return holds(hint, following) && !holds(smoothAt(time), following) && reach(hint);
    }

    // Adds the longest span that holds, short of `goal`.
    void step(double goal) {
        const double from = last().time;
        const auto after = [&](double span) { return roundTo(from + span, 3 - magnitude(span)); };
        const auto works = [&](double span) { return spanTo(smoothAt(after(span))).has_value(); };
        double bad = goal - from - shortest_ / 2;
        double good = std::min(guess_, bad / 2);
        if (works(good)) {
            for (; 2 * good < bad && works(2 * good); good *= 2) {
            }
            bad = std::min(bad, 2 * good);
        } else {
            do {
                bad = std::exchange(good, good / 2);
            } while (!works(good));
        }
        while (bad - good > 0.01 * good) {
            const double middle = (good + bad) / 2;
            (works(middle) ? good : bad) = middle;
        }
        guess_ = good;
        const double beyond = std::min(from + std::max(1.1 * bad, 2 * shortest_), goal - shortest_ / 2);
        const std::optional<double> sharp = findBreak(from + std::max(0.9 * good, 2 * signal_.tick), beyond);
        if ((sharp && reach(seamAt(*sharp))) || reachHintBefore(after(good))) return;
        while (!reach(smoothAt(after(good))))
            good *= 0.95;
    }

    // Whether spans fail nearly everywhere even when so short that twice the budget would be needed.
    bool isHopeless() const {
        constexpr int tries = 32;
        const double span = signal_.duration / (2.0 * Budget::mostKeys);
        if (span <= shortest_) return false;
        int failures = 0;
        for (int i = 0; i < tries; ++i) {
            const double time = (signal_.duration - span) * jittered(i, tries);
            Seam from = smoothAt(time);
            Seam to = smoothAt(time + span);
            if (holds(from, to)) continue;
            // An agent goes straight from step to step, whatever its velocity says.
            from.after.out = to.before.in = (to.before.value - from.after.value) / span;
            if (!holds(from, to)) ++failures;
        }
        return failures > 3 * tries / 4;
    }

    // The usual step along a smooth stretch, at a tenth of the cost of the search.
    bool stride(double goal) {
        const std::optional<std::array<Key, 2>> span = strider_.next(last(), goal - shortest_, guess_);
        if (!span) return false;
        const auto& [from, to] = *span;
        // Keys' times are round, as those of jumps often are. The search gives a jump its two keys.
        const double drift = 4 * signal_.difference(from.value, to.value) * shortest_ / (to.time - from.time);
        if (signal_.difference(to.value, signal_.value(to.time + shortest_)) > limit_ + drift) return false;
        const double error = worstError(signal_, from, to, interpolation_);
        if (error > limit_ || !holdsAtProbes(from, to)) return false;
        guess_ = to.time - from.time;
        add(from, to, error);
        return true;
    }

    void cover(const Seam& goal) {
        constexpr std::size_t usualSteps = 256;
        for (bool strode = false; !budget_.spent();) {
            const bool far = strode && goal.time() - last().time > 3 * guess_;
            if (!far && reach(goal)) return;
            strode = stride(goal.time());
            if (!strode && far && reach(goal)) return;
            if (!strode) step(goal.time());
            if (++steps_ == usualSteps && isHopeless()) budget_.keys += Budget::mostKeys;
        }
    }

    const Signal& signal_;
    double limit_; // Under the tolerance, for what samples miss and for the error of the curve itself.
    Interpolation interpolation_;
    Budget& budget_;
    int decimals_;
    int rateDecimals_;
    double shortest_; // A span this short is below the resolution of time, and always holds.
    Strider strider_;
    std::vector<double> probes_;
    std::vector<Vec4> probed_;
    double guess_ = infinity;
    std::size_t steps_ = 0;
    Fit fit_;
};

} // namespace

Fit fit(const Signal& signal, double tolerance, Interpolation interpolation, Budget& budget) {
    return Fitter(signal, tolerance, interpolation, budget).run();
}

} // namespace arcline::clip
