#include "motion/core/ease.hpp"

#include "curves/roots.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using Kind = doc::Ease::Kind;
enum class Family { Quad, Cubic, Quart, Sine, Expo, Quint, Circ, Back, Elastic, Bounce };
enum class Way { In, Out, InOut };

int placeInFamilies(Kind kind) {
    return static_cast<int>(kind) - static_cast<int>(Kind::InQuad);
}
bool hasFamily(Kind kind) {
    return kind >= Kind::InQuad && kind < Kind::Bezier;
}
Family familyOf(Kind kind) {
    return static_cast<Family>(placeInFamilies(kind) / 3);
}
Way wayOf(Kind kind) {
    return static_cast<Way>(placeInFamilies(kind) % 3);
}

constexpr double backPull = 1.70158;
constexpr double elasticDecay = 10 * std::numbers::ln2;
constexpr double elasticTurn = 20 * pi / 3;

// A bounce's parabolas, on a clock that runs to `bounceSpan`.
struct BounceHop {
    double middle, height, ends;
};
constexpr double bounceSpan = 2.75;
constexpr std::array<BounceHop, 4> bounceHops{
    {{0, 0, 1}, {1.5, 0.75, 2}, {2.25, 0.9375, 2.5}, {2.625, 0.984375, bounceSpan}}};

Progress bounceOut(double x, Side side) {
    const double clock = bounceSpan * x;
    const double probe = clock + (side == Side::After ? 1e-11 : -1e-11); // Rounding must not pick the side.
    const BounceHop& hop = *std::find_if(bounceHops.begin(), bounceHops.end() - 1,
                                         [&](const BounceHop& h) { return probe < h.ends; });
    const double past = clock - hop.middle;
    return {std::min(past * past + hop.height, 1.0), 2 * bounceSpan * past};
}

Progress elasticOut(double x) {
    constexpr double scale = 2048.0 / 2049;
    const double swing = scale * std::exp2(-10 * x);
    const double cosine = std::cos(elasticTurn * x);
    return {scale - swing * cosine,
            swing * (elasticDecay * cosine + elasticTurn * std::sin(elasticTurn * x))};
}

Progress mirrored(const Progress& progress) {
    return {1 - progress.value, progress.rate};
}

Progress easeIn(Family family, double x, Side side) {
    switch (family) {
    case Family::Quad: return {x * x, 2 * x};
    case Family::Cubic: return {x * x * x, 3 * x * x};
    case Family::Quart: return {x * x * x * x, 4 * x * x * x};
    case Family::Quint: return {x * x * x * x * x, 5 * x * x * x * x};
    case Family::Sine: return {1 - std::cos(x * pi / 2), pi / 2 * std::sin(x * pi / 2)};
    case Family::Circ: {
        const double height = std::sqrt((1 - x) * (1 + x));
        return {1 - height, x < 1 - 1e-12 ? x / height : infinity};
    }
    case Family::Back:
        return {x * x * ((backPull + 1) * x - backPull), x * (3 * (backPull + 1) * x - 2 * backPull)};
    case Family::Elastic: return mirrored(elasticOut(1 - x));
    case Family::Bounce: return mirrored(bounceOut(1 - x, opposite(side)));
    case Family::Expo: break;
    }
    const double power = std::exp2(10 * x);
    return {(power - 1) / 1023, 10 * std::numbers::ln2 * power / 1023};
}

// Where the `in` form turns or has a corner, in any order.
std::vector<double> turnsIn(Family family) {
    std::vector<double> turns;
    if (family == Family::Back) turns.push_back(2 * backPull / (3 * (backPull + 1)));
    for (int swing = 1; family == Family::Elastic && swing <= 6; ++swing)
        turns.push_back(1 - (swing * pi - std::atan(elasticDecay / elasticTurn)) / elasticTurn);
    for (std::size_t hop = 1; family == Family::Bounce && hop < bounceHops.size(); ++hop) {
        turns.push_back(1 - bounceHops[hop - 1].ends / bounceSpan);
        turns.push_back(1 - bounceHops[hop].middle / bounceSpan);
    }
    return turns;
}

Progress namedEase(Kind kind, double x, Side side) {
    const bool both = wayOf(kind) == Way::InOut;
    const bool slowing = wayOf(kind) == Way::Out || (both && x > 0.5);
    const double stretch = both ? 2 : 1;
    const double within = stretch * (slowing ? 1 - x : x);
    Progress half = easeIn(familyOf(kind), within, slowing ? opposite(side) : side);
    if (within == 0 || within == 1) half.value = within;
    return {slowing ? 1 - half.value / stretch : half.value / stretch, half.rate};
}

Progress cssAxis(double first, double second, double s) {
    return hermiteEase(s, 3 * first, 3 * (1 - second));
}

Progress cssBezier(const std::array<double, 4>& handles, double x, bool overshoot) {
    // Newton's method, kept inside a bracket that halves whenever a step would leave it.
    double low = 0;
    double high = 1;
    double s = x;
    for (int step = 0; step < 60; ++step) {
        const Progress time = cssAxis(handles[0], handles[2], s);
        if (std::abs(time.value - x) < 1e-15) break;
        (time.value < x ? low : high) = s;
        const double next = time.rate > 0 ? s - (time.value - x) / time.rate : low;
        s = next > low && next < high ? next : (low + high) / 2;
    }
    // A handle on an end makes both derivatives vanish there; just inside, their ratio is the limit.
    const double inside = std::clamp(s, 1e-6, 1 - 1e-6);
    const double slope = cssAxis(handles[1], handles[3], inside).rate /
                         std::max(cssAxis(handles[0], handles[2], inside).rate, 1e-12);
    const double value = cssAxis(handles[1], handles[3], s).value;
    if (overshoot) return {value, slope};
    // An overshoot meets its end going backwards, but it is held there and so does not move.
    const bool held = value < 0 || value > 1 || ((value == 0 || value == 1) && slope < 0);
    return {std::clamp(value, 0.0, 1.0), held ? 0 : slope};
}

} // namespace

Progress hermiteEase(double x, double startSlope, double endSlope) {
    const double rest = 1 - x;
    return {x * x * (3 - 2 * x) + x * rest * (startSlope * rest - endSlope * x),
            6 * x * rest + startSlope * rest * (1 - 3 * x) + endSlope * x * (3 * x - 2)};
}

Progress ease(const doc::Ease& curve, double x, const EaseUse& use) {
    x = std::clamp(x, 0.0, 1.0);
    if (curve.kind == Kind::Linear) return {x, 1};
    if (curve.kind == Kind::Smooth) return hermiteEase(x, 0, 0);
    if (curve.kind == Kind::Bezier) return cssBezier(curve.bezier, x, use.overshoot);
    Progress progress = namedEase(curve.kind, x, use.side);
    if (progress.rate == infinity) {
        const auto [from, to] = nearestFrame(x, use.seconds);
        progress.rate =
            (namedEase(curve.kind, to, use.side).value - namedEase(curve.kind, from, use.side).value) /
            (to - from);
    }
    return progress;
}

bool isInfinitelySteep(const doc::Ease& curve, double x) {
    return hasFamily(curve.kind) && familyOf(curve.kind) == Family::Circ &&
           namedEase(curve.kind, std::clamp(x, 0.0, 1.0), Side::After).rate == infinity;
}

std::array<double, 2> nearestFrame(double x, double seconds) {
    const double width = std::clamp(1 / (60 * seconds), 1e-12, 1.0);
    const double from = std::clamp(x - width / 2, 0.0, 1 - width);
    return {from, from + width};
}

bool springsBack(const doc::Ease& curve, bool overshoot) {
    return curve.kind == Kind::Bezier ? overshoot : curve.kind >= Kind::InBack;
}

std::vector<double> easeTurns(const doc::Ease& curve) {
    std::vector<double> turns;
    if (curve.kind == Kind::Bezier) {
        const auto [x1, y1, x2, y2] = curve.bezier;
        for (const double s : curves::QuadraticRoots(3 * (y1 - y2) + 1, 2 * (y2 - 2 * y1), y1)) {
            if (s > 0 && s < 1) turns.push_back(cssAxis(x1, x2, s).value);
        }
    }
    if (!hasFamily(curve.kind)) return turns;
    const Way way = wayOf(curve.kind);
    const double stretch = way == Way::InOut ? 2 : 1;
    for (const double turn : turnsIn(familyOf(curve.kind))) {
        if (way != Way::Out) turns.push_back(turn / stretch);
        if (way != Way::In) turns.push_back(1 - turn / stretch);
    }
    if (curve.kind == Kind::InOutCirc) turns.push_back(0.5);
    std::ranges::sort(turns);
    return turns;
}

} // namespace arcline::motion
