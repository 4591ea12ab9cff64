#include "curves/curve_table.hpp"

#include "curves/cubic.hpp"

#include <algorithm>

namespace arcline::curves {
namespace {

CurveTable::Cell fitCell(const std::function<Vec3(double)>& way, std::span<const double> breaks,
                         std::size_t index, std::size_t count) {
    const double width = breaks.back() / static_cast<double>(count);
    const double from = static_cast<double>(index) * width;
    const auto at = [&](double u) { return way(std::min(from + u * width, breaks.back())); };
    // Through the Chebyshev points 0, 1/4, 3/4 and 1.
    const Vec3 first = at(0);
    const Vec3 early = at(0.25) - first;
    const Vec3 late = at(0.75) - first;
    const Vec3 last = at(1) - first;
    const Cubic cubic{first, 8.0 * early - 8.0 / 3 * late + last,
                      (-56.0 * early + 40.0 * late - 16.0 * last) / 3.0,
                      (32.0 * (early - late) + 16.0 * last) / 3.0};
    const auto holds = [&](double u) {
        return glm::distance(cubic.position(u), at(u)) <= CurveTable::tolerance;
    };
    bool fits = holds(0.5) && holds(0.1) && holds(0.9);
    for (auto inside = std::ranges::upper_bound(breaks, from);
         fits && inside != breaks.end() && *inside < from + width; ++inside)
        fits = holds((*inside - from) / width);
    return {Float4::of(cubic.a, fits ? 0 : 1), Float4::of(cubic.b), Float4::of(cubic.c), Float4::of(cubic.d)};
}

} // namespace

CurveTable::CurveTable(const std::function<Vec3(double)>& way, std::span<const double> breaks,
                       std::size_t mostCells) {
    // Doubled until nearly all of a sample fit. The stride is odd, so that it does not keep step with the
    // way.
    constexpr std::size_t sampled = 256;
    std::size_t count = 1;
    for (; 2 * count <= mostCells; count *= 2) {
        std::size_t misfits = 0;
        for (std::size_t index = 0; index < count && misfits < 2; index += count / sampled | 1U)
            misfits += fitCell(way, breaks, index, count).fits() ? 0 : 1;
        if (misfits <= (count >= sampled ? 1U : 0U)) break;
    }
    cells_.reserve(count + 1);
    for (std::size_t index = 0; index < count; ++index)
        cells_.push_back(fitCell(way, breaks, index, count));
    cells_.push_back({Float4::of(way(breaks.back())), {}, {}, {}});
}

} // namespace arcline::curves
