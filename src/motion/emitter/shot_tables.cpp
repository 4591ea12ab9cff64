// Compiled alone: its loop must be inlined whole.
#include "motion/emitter/shot_tables.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>

namespace arcline::motion {
namespace {

using curves::CurveTable;
using curves::Float4;

constexpr std::size_t mostShotCells = 2048;
constexpr std::size_t mostShotCellsInAll = 32'768;

// A time as two floats, whose differences from another's are then exact enough however late it is.
struct SplitTime {
    float high;
    float low;

    explicit SplitTime(double time)
        : high(static_cast<float>(std::clamp(time, -1e30, 1e30))),
          low(static_cast<float>(std::clamp(time, -1e30, 1e30) - high)) {}
};

Vec3 swayOf(const Pattern& pattern, const Moment& moment) {
    return pattern.conversion.turn * pattern.way->sway(moment).offset * pattern.conversion.factor;
}

inline float cellOf(const FiredShot& shot, const SplitTime& now) {
    const float age = (now.high - shot.z.spare()) + (now.low - shot.muzzle.spare());
    // In this order a NaN comes out as 0.
    return std::min(shot.y.spare(), std::max(0.0F, age * shot.x.spare()));
}

inline void fetchAhead([[maybe_unused]] const FiredShot& shot) {
#ifdef __GNUC__
    __builtin_prefetch(&shot);
#endif
}

inline Float4 turned(const FiredShot& shot, const Float4& local) {
    return shot.muzzle.plus(shot.x, local.lanes[0]).plus(shot.y, local.lanes[1]).plus(shot.z, local.lanes[2]);
}

} // namespace

ShotTables::ShotTables(const Pattern& pattern) : pattern_(pattern) {
    const std::size_t shapes = pattern.shapes.size();
    if (shapes > 1 && (shapes > pattern.shots.size() / 16 || shapes > mostShotCellsInAll / 64)) return;
    const std::size_t mostCells =
        std::min({mostShotCells, mostShotCellsInAll / shapes, 8 * pattern.shots.size()});
    for (const std::size_t shot : pattern.shapes) {
        const std::vector<double> breaks = pattern.way->breaks(shot);
        ways_.emplace_back([&](double age) { return pattern.way->place(pattern.momentOf(shot, age)); },
                           breaks, mostCells);
        if (pattern.way->sways())
            sways_.emplace_back([&](double age) { return swayOf(pattern, pattern.momentOf(shot, age)); },
                                breaks, mostCells);
    }
}

double ShotTables::cellsOf(const PatternShot& shot) const {
    return ways_.empty() ? 1 : static_cast<double>(ways_[shot.shape].count());
}

FiredShot ShotTables::fire(std::size_t shot, double time, const Vec3& muzzle, const Bearing& bearing,
                           double life) const {
    const PatternShot& own = pattern_.shots[shot];
    const Conversion& conversion = pattern_.conversion;
    const glm::dmat3 turn =
        glm::mat3_cast(conversion.turn * pattern_.compass.turn(bearing + own.bearing)) * conversion.factor;
    const double cells = cellsOf(own);
    const double rate = own.whole > 1e-20 ? cells / own.whole : 0;
    const SplitTime fired(time);
    return {Float4::of(turn[0], rate), Float4::of(turn[1], std::min(life * rate, cells)),
            Float4::of(turn[2], fired.high), Float4::of(conversion.point(muzzle), fired.low)};
}

Float4 ShotTables::exactly(std::size_t shot, float cell, bool sway) const {
    const PatternShot& own = pattern_.shots[shot];
    const Moment moment = pattern_.momentOf(shot, own.whole * cell / cellsOf(own));
    return Float4::of(sway ? swayOf(pattern_, moment) : pattern_.way->place(moment));
}

void ShotTables::place(std::span<const FiredShot> fired, const std::uint32_t* shots, double time,
                       glm::vec3* out) const {
    const SplitTime now(time);
    const auto lookUp = [&](const CurveTable::Cell* cells, float at, std::size_t i, float cell, bool sway) {
        const int index = static_cast<int>(at);
        if (!cells[index].fits()) [[unlikely]]
            return exactly(shots[i], cell, sway);
        return cells[index].at(at - static_cast<float>(index));
    };
    if (ways_.size() == 1 && sways_.empty()) {
        const CurveTable::Cell* cells = ways_[0].cells();
        // Shots of scattered speeds go a block at a time, in steps that do not wait for each other.
        constexpr std::size_t block = 64;
        std::size_t first = 0;
        const auto differs = [&](std::size_t i) { return fired[i].x.spare() != fired[i + 1].x.spare(); };
        const bool scattered = fired.size() >= block && differs(0) && differs(1);
        for (; scattered && first + block <= fired.size(); first += block) {
            std::array<float, block> shares;
            std::array<int, block> indices;
            for (std::size_t i = 0; i < block; ++i)
                shares[i] = cellOf(fired[first + i], now);
            for (std::size_t i = 0; i < block; ++i) {
                indices[i] = static_cast<int>(shares[i]);
                shares[i] -= static_cast<float>(indices[i]);
            }
            const FiredShot* next = &fired[std::min(first + 2 * block, fired.size() - block)];
            Float4 misfits; // In its spare number.
            for (std::size_t i = 0; i < block; ++i) {
                fetchAhead(next[i]);
                const CurveTable::Cell& cell = cells[indices[i]];
                misfits = misfits.plus(cell.a, 1);
                out[first + i] = turned(fired[first + i], cell.at(shares[i])).xyz();
            }
            for (std::size_t slot = first; misfits.spare() != 0 && slot < first + block; ++slot) {
                if (!cells[indices[slot - first]].fits())
                    out[slot] =
                        turned(fired[slot], exactly(shots[slot], cellOf(fired[slot], now), false)).xyz();
            }
        }
        // Otherwise the shots of a burst share one place on the way.
        float last = -1;
        Float4 local;
        for (std::size_t i = first; i < fired.size(); ++i) {
            const float cell = cellOf(fired[i], now);
            if (cell != last) local = lookUp(cells, cell, i, cell, false);
            last = cell;
            out[i] = turned(fired[i], local).xyz();
        }
        return;
    }
    const bool sways = pattern_.way->sways();
    for (std::size_t i = 0; i < fired.size(); ++i) {
        const float cell = cellOf(fired[i], now);
        const std::size_t shape = pattern_.shots[shots[i]].shape;
        Float4 place = turned(fired[i], ways_.empty() ? exactly(shots[i], cell, false)
                                                      : lookUp(ways_[shape].cells(), cell, i, cell, false));
        if (sways && ways_.empty()) {
            place = place.plus(exactly(shots[i], cell, true), 1);
        } else if (sways) {
            // Both counts are powers of two, so this is exact.
            const float at =
                cell * static_cast<float>(sways_[shape].count()) / static_cast<float>(ways_[shape].count());
            place = place.plus(lookUp(sways_[shape].cells(), at, i, cell, true), 1);
        }
        out[i] = place.xyz();
    }
}

} // namespace arcline::motion
