#include "curves/ballistic.hpp"

#include "curves/arc_length.hpp"

#include <algorithm>

namespace arcline::curves {

Decay Decay::dragged(double time, double drag) {
    const double x = drag * time;
    if (std::abs(x) > 0.05) {
        const double kept = std::exp(-x);
        const double coasted = (1 - kept) / drag;
        return {coasted, (time - coasted) / drag, kept};
    }
    // The differences above would cancel, so this is their series.
    double series = 1;
    for (int term = 9; term > 2; --term)
        series = 1 - series * (x / term);
    const double pushed = series * time * time / 2;
    const double coasted = time - drag * pushed;
    return {coasted, pushed, 1 - drag * coasted};
}

std::array<Vec3, 3> Ballistic::hull(double begins, double ends) const {
    const Ballistic part = from(begins);
    const Decay decay = Decay::after(ends - begins, drag);
    const double lead = decay.coasted > 0 ? decay.coasted - decay.kept * decay.pushed / decay.coasted : 0;
    return {part.start, part.start + lead * part.velocity,
            part.start + decay.coasted * part.velocity + decay.pushed * acceleration};
}

double Ballistic::length(double time) const {
    // A cubic follows it closely for a tenth of the drag's time constant. After 30 of those it goes straight.
    constexpr int mostParts = 300;
    double total = 0;
    double begins = 0;
    for (int part = 0; part < mostParts && begins < time; ++part) {
        const double ends = drag > 0 ? std::min(begins + 0.1 / drag, time) : time;
        const double seconds = ends - begins;
        std::vector<Piece> measured;
        appendPieces(Cubic::hermite(position(begins), velocityAt(begins) * seconds,
                                    velocityAt(ends) * seconds, position(ends)),
                     measured);
        if (!measured.empty()) total += measured.back().end;
        begins = ends;
    }
    return total + glm::distance(position(begins), position(time));
}

} // namespace arcline::curves
