#pragma once

#include "curves/vector.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace arcline::curves {

/// Finds the boxes that meet a box, at a cost that depends on how crowded it is there and not on how many
/// there are. Its cells are hashed, so empty space is free.
class Grid {
public:
    struct Box {
        Vec3 low{0}, high{0};

        static Box around(const Vec3& center, const Vec3& reach) { return {center - reach, center + reach}; }
        bool meets(const Box& other) const {
            return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z &&
                   other.low.z <= high.z && low.y <= other.high.y && other.low.y <= high.y;
        }
    };

    /// Replaces what it holds, and reuses its memory. `cellSize` is best near the size of a query.
    void assign(std::span<const Box> boxes, double cellSize);

    /// Calls `visit(index)` once for each box that meets `query`, in an order that is the same on every run.
    template <class Visit>
    void near(const Box& query, Visit visit) const {
        if (boxes_.empty() || !query.meets(bounds_)) return;
        const auto offer = [&](std::size_t index) {
            if (boxes_[index].meets(query)) visit(index);
        };
        const Cell low = cellOf(glm::max(query.low, bounds_.low));
        const Cell high = cellOf(glm::min(query.high, bounds_.high));
        if (cellCount(low, high) > static_cast<double>(boxes_.size())) {
            for (std::size_t index = 0; index < boxes_.size(); ++index)
                offer(index);
            return;
        }
        for (const std::size_t index : large_)
            offer(index);
        eachCell(low, high, [&](const Cell& cell) {
            const std::size_t bucket = bucketOf(cell);
            for (std::size_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) {
                // A box in several cells counts only in the first that it shares with the query.
                const Entry& entry = entries_[i];
                if (entry.cell == cell && glm::max(entry.first, low) == cell) offer(entry.index);
            }
        });
    }

private:
    using Cell = glm::vec<3, std::int32_t>;
    struct Entry {
        Cell cell;
        Cell first; // Of its box.
        std::uint32_t index;
    };

    Cell cellOf(const Vec3& point) const {
        const auto along = [&](double value) {
            const double cells = value * perUnit_;
            return cells > 0 ? static_cast<std::int32_t>(cells < 1e9 ? cells : 1e9) : 0;
        };
        const Vec3 offset = point - bounds_.low;
        return {along(offset.x), along(offset.y), along(offset.z)};
    }
    std::size_t bucketOf(const Cell& cell) const {
        const glm::vec<3, std::uint32_t> bits(cell);
        return (bits.x + bits.y * 19'349'663U + bits.z * 83'492'791U) & mask_;
    }
    static double cellCount(const Cell& low, const Cell& high) {
        const Vec3 sides(high - low + 1);
        return sides.x * sides.y * sides.z;
    }
    template <class Visit>
    static void eachCell(const Cell& low, const Cell& high, Visit visit) {
        for (std::int32_t y = low.y; y <= high.y; ++y) {
            for (std::int32_t z = low.z; z <= high.z; ++z) {
                for (std::int32_t x = low.x; x <= high.x; ++x)
                    visit(Cell(x, y, z));
            }
        }
    }

    std::vector<Box> boxes_;
    Box bounds_;
    double perUnit_ = 1;
    std::size_t mask_ = 0;
    std::vector<std::size_t> large_;    // Boxes that would fill too many cells.
    std::vector<std::uint32_t> starts_; // Each bucket's first entry.
    std::vector<Entry> entries_;
    std::vector<Entry> unsorted_;
};

} // namespace arcline::curves
