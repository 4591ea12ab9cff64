#include "curves/grid.hpp"

#include <bit>
#include <numeric>

namespace arcline::curves {

void Grid::assign(std::span<const Box> boxes, double cellSize) {
    constexpr double mostCells = 64;
    boxes_.assign(boxes.begin(), boxes.end());
    perUnit_ = cellSize > 1e-9 ? 1 / cellSize : 1;
    bounds_ = {Vec3(infinity), Vec3(-infinity)};
    for (const Box& box : boxes)
        bounds_ = {glm::min(bounds_.low, box.low), glm::max(bounds_.high, box.high)};

    large_.clear();
    unsorted_.clear();
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        const Cell low = cellOf(boxes[index].low);
        const Cell high = cellOf(boxes[index].high);
        if (cellCount(low, high) > mostCells)
            large_.push_back(index);
        else
            eachCell(low, high, [&](const Cell& cell) { unsorted_.push_back({cell, low, index}); });
    }

    // A counting sort by bucket. Filling each from its end leaves `starts_` at its beginning.
    mask_ = std::bit_ceil(4 * unsorted_.size() + 1) - 1;
    starts_.assign(mask_ + 2, 0);
    for (const Entry& entry : unsorted_)
        ++starts_[bucketOf(entry.cell)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(unsorted_.size());
    for (const Entry& entry : unsorted_)
        entries_[--starts_[bucketOf(entry.cell)]] = entry;
}

} // namespace arcline::curves
