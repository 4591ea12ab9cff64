// Dart throwing. Darts jam at about half the densest packing, so a tighter crowd takes places on a lattice.
#include "motion/core/spacing.hpp"

#include "document/fields/fields.hpp"
#include "motion/core/scatter.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace arcline::motion {
namespace {

// The places taken so far, in hashed cells two gaps wide, so that a ball of one gap touches eight.
class TakenPlaces {
public:
    TakenPlaces(std::size_t most, double gap) : gap_(gap), heads_(std::bit_ceil(4 * most), none) {
        entries_.reserve(most);
    }

    /// Takes it if it is free.
    bool claim(const Vec3& place) {
        const Vec3 low = cellOf(place - gap_);
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 cell = low + Vec3(corner & 1, corner >> 1 & 1, corner >> 2);
            for (std::uint32_t i = headOf(cell); i != none; i = entries_[i].next) {
                if (lengthSquared(entries_[i].place - place) < gap_ * gap_) return false;
            }
        }
        std::uint32_t& head = headOf(cellOf(place));
        entries_.push_back({place, head});
        head = static_cast<std::uint32_t>(entries_.size() - 1);
        return true;
    }

private:
    static constexpr std::uint32_t none = ~0U;
    struct Entry {
        Vec3 place;
        std::uint32_t next;
    };

    // Wider than it need be where the gap is tiny, so that a cell's number stays exact.
    Vec3 cellOf(const Vec3& place) const { return glm::floor(place / std::max(2 * gap_, 1e-6)); }
    std::uint32_t& headOf(const Vec3& cell) {
        const auto part = [](double number) { return static_cast<std::uint64_t>(std::llround(number)); };
        const std::uint64_t mixed = part(cell.x) * 0xD6E8FEB86659FD93U + part(cell.y) * 0xA0761D6478BD642FU;
        return heads_[splitMix64(mixed, part(cell.z)) & (heads_.size() - 1)];
    }

    double gap_;
    std::vector<std::uint32_t> heads_;
    std::vector<Entry> entries_;
};

std::size_t throwDarts(std::span<Copy> copies, const doc::Copies& asked, const Scatter& scatter) {
    TakenPlaces taken(copies.size(), asked.gap);
    std::size_t darts = asked.spread.value == Vec3(0) ? 0 : 20'000 + 10 * copies.size();
    for (std::size_t index = 0; index < copies.size(); ++index) {
        for (std::size_t attempt = 1; !taken.claim(copies[index].offset()); ++attempt) {
            if (darts-- == 0) return index;
            copies[index].scattered = scatter.seeded(index + attempt * doc::mostCopies);
        }
    }
    return copies.size();
}

// The densest packing round the origin, which is left out: hexagonal layers across the spread's thinnest
// axis. Stops at `most`.
std::vector<Vec3> latticeWithin(const Vec3& reach, bool isRound, double gap, std::size_t most) {
    std::array<int, 3> axes{0, 1, 2};
    std::ranges::stable_sort(axes, std::greater(), [&](int axis) { return reach[axis]; });
    const Vec3 pitch = gap * (1 + 1e-12) * Vec3(1, std::sqrt(0.75), std::sqrt(2.0 / 3));
    const auto stepsAlong = [&](int rank) {
        return static_cast<int>(std::min(reach[axes[rank]] / pitch[rank] + 1, static_cast<double>(most)));
    };
    std::vector<Vec3> places;
    for (int layer = -stepsAlong(2); layer <= stepsAlong(2); ++layer) {
        for (int row = -stepsAlong(1); row <= stepsAlong(1); ++row) {
            Vec3 place(0);
            place[axes[2]] = layer * pitch.z;
            place[axes[1]] = (row + (layer & 1) / 3.0) * pitch.y;
            if (glm::max(glm::abs(place), reach) != reach) continue;
            for (int column = -stepsAlong(0); column <= stepsAlong(0) && places.size() < most; ++column) {
                place[axes[0]] = (column + ((row + layer) & 1) / 2.0) * pitch.x;
                const double out = isRound ? glm::length(place) : std::abs(place[axes[0]]);
                if (out <= reach[axes[0]] && place != Vec3(0)) places.push_back(place);
            }
            if (places.size() == most) return places;
        }
    }
    return places;
}

} // namespace

std::size_t spaceOut(std::span<Copy> copies, const doc::Copies& asked, std::optional<doc::Plane> plane) {
    const std::size_t thrown = throwDarts(copies, asked, Scatter(asked, plane));
    const auto inFormation = [](const Copy& copy) { return copy.formation != Vec3(0); };
    if (thrown == copies.size() || std::ranges::any_of(copies, inFormation)) return thrown;

    Vec3 reach = asked.spread.value;
    if (asked.spread.uniform && plane) reach[plane == doc::Plane::XY ? 2 : 1] = 0;
    std::vector<Vec3> places = latticeWithin(reach, asked.spread.uniform, asked.gap, 8 * copies.size());
    if (places.size() + 1 < copies.size()) return std::max(thrown, places.size() + 1);
    for (std::size_t i = 0; i + 1 < copies.size(); ++i) {
        std::swap(places[i], places[i + splitMix64(asked.seed, i) % (places.size() - i)]);
        copies[i + 1].scattered = places[i];
    }
    return copies.size();
}

} // namespace arcline::motion
