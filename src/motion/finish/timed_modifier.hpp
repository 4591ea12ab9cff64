#pragma once

#include "document/model/modifiers.hpp"
#include "motion/finish/oscillation.hpp"

namespace arcline::motion {

/// Seconds after a copy's start: before `from` a thing is still, and from `until` on it rests or repeats.
struct Activity {
    double from = 0;
    double until = 0;
};

/// The frequency at which it plays on that clock: on a loop, whole cycles in a lap.
double playedFrequency(const doc::Modifier& modifier, const Clock& clock);
/// The seconds after which its `decay` has made it negligible.
double lifeOf(const doc::Modifier& modifier);

/// One modifier, placed on the clock and the markers of a copy.
class TimedModifier {
public:
    TimedModifier(const doc::Modifier& modifier, const Timing& timing, std::size_t copy);

    /// What it adds, and how fast that changes.
    State at(const Moment& moment) const {
        const double time = moment.returning ? 2 * duration_ - moment.time : moment.time;
        const double rate = moment.returning ? -moment.rate() : moment.rate();
        if (mode_ != Mode::Steady) return inBursts(moment, time, rate);
        const State swing = swingAt(time, moment.copy);
        return {swing.position, swing.velocity * rate};
    }

    Activity activity() const { return activity_; }
    /// Adds the times into the pass at which it begins, ends or turns round, on the way back too.
    void addBreaks(std::vector<double>& times) const;
    /// The same for the times before the start and after the first pass, of a burst that comes only once.
    void addBreaksBeyond(std::vector<double>& times) const;

private:
    enum class Mode {
        Steady,    // At full strength for ever.
        Single,    // One burst.
        Recurring, // The bursts come in every lap, and each ends the one before.
    };
    // Seconds after the start. Those of a ping-pong's way back go on from its duration.
    struct Burst {
        double begins = infinity;
        double ends = infinity;
        double fadesBy = infinity;
    };

    void placeOnce(const doc::Modifier& modifier, const Clock& clock, double from, std::optional<double> to);
    void placeInLaps(const doc::Modifier& modifier, const Clock& clock, double from,
                     std::optional<double> to);
    const Burst& last() const { return back_.begins < infinity ? back_ : first_; }
    /// Up to the time `latest`.
    std::vector<double> breaksOf(const Burst& burst, double latest) const;
    State inBursts(const Moment& moment, double time, double rate) const;

    State swingAt(double seconds, std::size_t copy) const {
        const double cycles = frequency_ * seconds + phase_ + phaseStep_ * static_cast<double>(copy);
        if (isNoise_) {
            const State noise =
                Noise{splitMix64(noise_.seed, copy), noise_.knotsInLap, noise_.startsAtZero}.at(cycles);
            return {amplitude_ * noise.position, amplitude_ * noise.velocity * frequency_};
        }
        const Vec2 wave = sineAndCosine(cycles);
        return {amplitude_ * wave.x, amplitude_ * (wave.y * 2 * pi * frequency_)};
    }

    Vec3 amplitude_;
    double frequency_;
    double phase_; // This and its step are in cycles.
    double phaseStep_;
    bool isNoise_;
    Noise noise_;
    double duration_;
    double cycle_;
    double fade_;
    double decay_; // 0 for none.
    Mode mode_ = Mode::Single;
    Burst first_;
    Burst back_;
    Activity held_{0, infinity}; // Outside these times, a single burst stays as it is.
    Activity activity_;
};

} // namespace arcline::motion
