// Between two cuts, time is halved until the watched vector (position, velocity or facing) changes evenly,
// so a tight bend is found however brief it is. A change that no halving spreads out is abrupt.
#include "checks/excess.hpp"

#include "curves/roots.hpp"

#include <algorithm>

namespace arcline::checks {
namespace {

class Gauge {
public:
    Gauge(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
          const Limit& limit, const Tally& tally, const std::atomic<bool>* stop)
        : motion_(motion), copy_(copy), quantity_(limit.quantity), tally_(tally), stop_(stop),
          forward_(scene.document.plane == doc::Plane::XY ? unitX : unitZ),
          stepped_(isStepped(scene, motion) && !isSteered(scene, motion)),
          // A carried track's velocity looks a microsecond ahead, which must not reach over a cut.
          leastMargin_(quantity_ == Quantity::Acceleration && isSteered(scene, motion) ? 2e-6 : 0),
          // To be at the limit is allowed, and rates found by differences carry a little noise.
          allowed_(quantity_ == Quantity::Speed ? limit.value * (1 + 1e-6) + 1e-6
                                                : limit.value * (1 + 1e-4) + 1e-3) {}

    std::vector<Stretch> run(std::span<const Cut> cuts) {
        if (cuts.size() < 2) return {};
        slight_ = slightChange(cuts);
        for (std::size_t i = 1; i < cuts.size() && !done(); ++i) {
            if (cuts[i - 1].intended) last_.reset();
            scan(cuts[i - 1].time, cuts[i].time);
        }
        const motion::Clock clock = motion_.timing().clockOf(copy_);
        if (!clock.loops()) return std::move(stretches_);
        const double seconds =
            std::min(cuts[1].time - cuts[0].time, cuts.back().time - cuts[cuts.size() - 2].time);
        if (!cuts.back().intended) checkSeam(cuts.back().time, seconds);
        if (const double back = clock.end() + clock.lap();
            clock.loop == Loop::PingPong && back > cuts.back().time)
            checkSeam(back, seconds);
        return std::move(stretches_);
    }

private:
    struct Reading {
        double time;
        Vec3 value;
    };
    /// One end of an even interval, and the time of its other end.
    struct Edge {
        Reading reading;
        double other;
    };

    bool done() const {
        return stopped(stop_) || (!stretches_.empty() && !tally_.wouldList(stretches_[0].from));
    }

    motion::State stateAt(double time) const {
        return motion_.trajectory->state(motion_.timing().at(time, copy_));
    }

    // The mean velocity over one step, which spreads each step's change of velocity over that step.
    Vec3 strideAt(double time) const {
        constexpr double step = 1.0 / 60;
        const double from = std::min(time, motion_.clock().end() - step);
        return (motion_.position(from + step) - motion_.position(from)) / step;
    }

    Reading read(double time) const {
        if (quantity_ == Quantity::Speed) return {time, motion_.position(time, copy_)};
        if (quantity_ == Quantity::Acceleration)
            return {time, stepped_ ? strideAt(time) : stateAt(time).velocity};
        // Scaled so that a small distance between two facings is their angle in degrees.
        return {time, motion_.pose(time, copy_).rotation * forward_ * toDegrees(1)};
    }

    double rateAt(double time, double from, double to) const {
        if (quantity_ == Quantity::Speed) return glm::length(stateAt(time).velocity);
        const double step = std::max(1e-3 * (to - from), 1e-14 * std::abs(time));
        const Reading before = read(std::max(time - step, from));
        const Reading after = read(std::min(time + step, to));
        return after.time > before.time
                   ? glm::distance(before.value, after.value) / (after.time - before.time)
                   : 0;
    }

    // An abrupt change below this is not seen, such as the first step of an exponential ease.
    double slightChange(std::span<const Cut> cuts) const {
        if (quantity_ == Quantity::Speed) return 1e-3;
        if (quantity_ == Quantity::TurnRate) return 0.5;
        double fastest = 0;
        for (std::size_t i = 1; i < cuts.size() && !done(); ++i) {
            for (const double share : {0.05, 0.5, 0.95})
                fastest = std::max(fastest,
                                   glm::length(read(std::lerp(cuts[i - 1].time, cuts[i].time, share)).value));
        }
        return fastest / 100;
    }

    double marginOf(double time, double seconds) const {
        return std::max({1e-7 * seconds, 1e-12 * std::abs(time), leastMargin_});
    }

    void scan(double from, double to) {
        constexpr int parts = 8;
        from_ = from;
        to_ = to;
        margin_ = marginOf(to, to - from);
        if (to - from < 4 * parts * margin_) return; // Too brief to measure: it counts as one change.
        halvingsLeft_ = 20'000;
        Reading before = read(from + margin_);
        for (int part = 1; part <= parts; ++part) {
            const Reading after =
                read(part == parts ? to - margin_ : std::lerp(from, to, 1.0 * part / parts));
            halve(before, after);
            before = after;
        }
    }

    void halve(const Reading& first, const Reading& last) {
        if (done()) return;
        const double seconds = last.time - first.time;
        const Reading middle = read(first.time + seconds / 2);
        const double change =
            glm::distance(first.value, middle.value) + glm::distance(middle.value, last.value);
        const bool uneven = glm::distance(middle.value, (first.value + last.value) / 2.0) > 0.02 * change;
        if (!uneven || change < std::min(0.01 * allowed_ * seconds, slight_) + 1e-7 || halvingsLeft_-- <= 0) {
            join({first, last.time});
            last_ = {last, first.time};
            measure(first.time, last.time, change / seconds);
        } else if (seconds > 2 * margin_) {
            halve(first, middle);
            halve(middle, last);
        }
    }

    void measure(double from, double to, double meanRate) {
        const auto rate = [&](double time) { return rateAt(time, from, to); };
        const auto over = [&](double time) { return rate(time) > allowed_; };
        const double half = (to - from) / 2;
        const double middleRate = rate(from + half);
        // An even change keeps the rate near its mean. The middle's own rate shows up whole turns of a spin.
        if (std::max(meanRate, middleRate) < allowed_ / 2) return;
        std::array times{from, from + half, to};
        std::array rates{rate(from), middleRate, rate(to)};
        // The rate's peak or dip is where the parabola through the three has its own.
        if (const double vertex = (rates[0] - rates[2]) / (2 * (rates[0] - 2 * rates[1] + rates[2]));
            std::abs(vertex) < 1) {
            times[1] += vertex * half;
            rates[1] = rate(times[1]);
        }
        for (std::size_t i = 1; i < times.size(); ++i) {
            const double peak = std::max(rates[i - 1], rates[i]);
            if (!(peak > allowed_)) continue;
            note({rates[i - 1] > allowed_ ? times[i - 1] : curves::boundary(times[i - 1], times[i], over, 24),
                  rates[i] > allowed_ ? times[i] : curves::boundary(times[i], times[i - 1], over, 24), peak});
        }
    }

    // Notes a change since the last even interval that the rates on either side do not explain.
    void join(const Edge& next) {
        if (!last_) return;
        const double seconds = next.reading.time - last_->reading.time;
        const double change = glm::distance(last_->reading.value, next.reading.value);
        if (change <= std::max(std::min(slight_, allowed_ / 60) + 1e-6, seconds * allowed_)) return;
        const auto rateOf = [&](const Edge& edge) {
            const double time = edge.reading.time;
            return rateAt(time, std::min(time, edge.other), std::max(time, edge.other));
        };
        const double time = last_->reading.time < from_ ? from_ : last_->reading.time + seconds / 2;
        if (change > 4 * seconds * std::max(rateOf(*last_), rateOf(next))) note({time, time, infinity});
    }

    void checkSeam(double time, double seconds) {
        from_ = to_ = time;
        margin_ = marginOf(time, seconds);
        const auto edge = [&](double side) {
            const double near = time + side * margin_;
            return Edge{read(near), near + side * seconds / 1000};
        };
        last_ = edge(-1);
        join(edge(1));
    }

    void note(Stretch stretch) {
        if (stretch.from < from_ + 2 * margin_) stretch.from = from_;
        if (stretch.to > to_ - 2 * margin_) stretch.to = to_;
        if (stretches_.empty() || stretch.from > stretches_.back().to + 100 * margin_) {
            stretches_.push_back(stretch);
            return;
        }
        stretches_.back().to = std::max(stretches_.back().to, stretch.to);
        stretches_.back().peak = std::max(stretches_.back().peak, stretch.peak);
    }

    const motion::Motion& motion_;
    std::size_t copy_;
    Quantity quantity_;
    const Tally& tally_;
    const std::atomic<bool>* stop_;
    Vec3 forward_;
    bool stepped_;
    double leastMargin_;
    double allowed_;
    double slight_ = 0;
    // The two cuts being scanned, and how far from them readings stay.
    double from_ = 0;
    double to_ = 0;
    double margin_ = 0;
    int halvingsLeft_ = 0;
    std::optional<Edge> last_;
    std::vector<Stretch> stretches_;
};

} // namespace

std::vector<Stretch> findExcess(const motion::SolvedScene& scene, const motion::Motion& motion,
                                std::size_t copy, std::span<const Cut> cuts, const Limit& limit,
                                const Tally& tally, const std::atomic<bool>* stop) {
    return Gauge(scene, motion, copy, limit, tally, stop).run(cuts);
}

} // namespace arcline::checks
