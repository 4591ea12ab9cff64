#pragma once

#include "curves/roots.hpp"
#include "curves/vector.hpp"

#include <algorithm>

namespace arcline::motion {

/// The shortest flight times at which `miss(time)` is zero, for targets that move in any way.
/// Steps from 0.1 ms to 10,000 s by 2% (10 ms at least), bisects each change of sign, and looks into each dip
/// for a pair of roots or a touch. A jump across zero, as when a looping target starts over, is no root.
template <class Miss, class Accept>
class FlightTimeSearch {
public:
    /// Stops at `wanted` (1 or 2) roots for which `accept(time)` holds. `scale` is a usual size of a miss.
    FlightTimeSearch(Miss miss, Accept accept, std::size_t wanted, double scale)
        : miss_(miss), accept_(accept), wanted_(wanted), scale_(scale) {
        Probe older = probe(1e-4);
        Probe old = older;
        while (count < wanted_ && old.time < 1e4) {
            const Probe now = probe(old.time + std::max(0.02 * old.time, std::min(old.time, 0.01)));
            if ((old.miss < 0) != (now.miss < 0))
                bisect(old, now);
            else if ((older.miss < 0) == (old.miss < 0) && old.size() < older.size() &&
                     old.size() <= now.size())
                lookIntoDip(older, old, now);
            note(now);
            older = std::exchange(old, now);
        }
    }

    std::array<double, 2> roots{};
    std::size_t count = 0;
    double nearest = 0; ///< The acceptable time with the smallest miss; 0 if there was none.

private:
    struct Probe {
        double time;
        double miss;
        double size() const { return std::abs(miss); }
    };
    Probe probe(double time) const { return {time, miss_(time)}; }

    void note(const Probe& at) {
        if (count > 0 || at.size() >= smallest_ || !accept_(at.time)) return;
        smallest_ = at.size();
        nearest = at.time;
    }

    void keep(double time) {
        if (count < wanted_ && std::abs(miss_(time)) <= 1e-6 * scale_ && accept_(time)) roots[count++] = time;
    }

    void bisect(const Probe& from, const Probe& to) {
        keep(curves::boundary(
            from.time, to.time, [&](double time) { return (miss_(time) < 0) == (to.miss < 0); }, 44));
    }

    void lookIntoDip(const Probe& left, const Probe& middle, const Probe& right) {
        const bool couldReachZero = middle.size() < 2 * (left.size() + right.size() - 2 * middle.size());
        if (!couldReachZero && (count > 0 || middle.size() > smallest_)) return;
        const double sign = middle.miss < 0 ? -1 : 1;
        const Probe lowest = probe(
            curves::lowestPoint(left.time, right.time, [&](double time) { return sign * miss_(time); }));
        note(lowest);
        if (lowest.size() <= 1e-11 * scale_) {
            keep(lowest.time);
        } else if (sign * lowest.miss < 0) {
            bisect(left, lowest);
            bisect(lowest, right);
        }
    }

    Miss miss_;
    Accept accept_;
    std::size_t wanted_;
    double scale_;
    double smallest_ = infinity;
};

} // namespace arcline::motion
