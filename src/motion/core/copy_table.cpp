// Compiled alone: its loops must be inlined whole.
#include "motion/core/copy_table.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

constexpr std::size_t fewestTabledCopies = 256;
// The copies whose cells are found in one loop, which compilers vectorise, before they are looked up in
// another.
constexpr std::size_t copiesAtOnce = 256;

curves::CurveTable tableOfPass(const Trajectory& trajectory) {
    const double duration = trajectory.timing().clock.duration;
    const auto way = [&](double time) {
        return trajectory.place({.time = time, .side = time < duration ? Side::After : Side::Before});
    };
    return {way, trajectory.breaks(0), 2 * trajectory.timing().copies};
}

} // namespace

std::shared_ptr<const CopyTable> CopyTable::of(const std::shared_ptr<const Trajectory>& trajectory) {
    const Timing& timing = trajectory->timing();
    const bool suits = timing.copies >= fewestTabledCopies && timing.clock.duration > 1e-6 &&
                       !timing.isRefired() && trajectory->offsetOfCopy(1);
    return suits ? std::make_shared<const CopyTable>(trajectory) : nullptr;
}

CopyTable::CopyTable(std::shared_ptr<const Trajectory> trajectory)
    : trajectory_(std::move(trajectory)), table_(tableOfPass(*trajectory_)) {
    const Timing& timing = trajectory_->timing();
    for (std::size_t copy = 0; copy < timing.copies; ++copy) {
        delays_.push_back(timing.copy(copy).delay);
        rates_.push_back(static_cast<double>(table_.count()) / timing.clockOf(copy).duration);
        offsets_.push_back(curves::Float4::of(trajectory_->offsetOfCopy(copy).value_or(Vec3(0))));
    }
}

template <class Wrap>
void CopyTable::placeWrapped(double time, std::span<glm::vec3> out, Wrap wrap) const {
    const double local = time - trajectory_->timing().clock.start;
    const auto count = static_cast<double>(table_.count());
    const curves::CurveTable::Cell* cells = table_.cells();
    std::array<int, copiesAtOnce> indices;
    std::array<float, copiesAtOnce> shares;
    for (std::size_t first = 0; first < out.size(); first += copiesAtOnce) {
        const std::size_t size = std::min(copiesAtOnce, out.size() - first);
        const double* delays = &delays_[first];
        const double* rates = &rates_[first];
        for (std::size_t i = 0; i < size; ++i) {
            const double wrapped = wrap((local - delays[i]) * rates[i]);
            const double begun = wrapped > 0 ? wrapped : 0;
            const double cell = begun < count ? begun : count;
            indices[i] = static_cast<int>(cell);
            shares[i] = static_cast<float>(cell - indices[i]);
        }
        const curves::Float4* offsets = &offsets_[first];
        glm::vec3* places = &out[first];
        for (std::size_t i = 0; i < size; ++i) {
            const curves::CurveTable::Cell& cell = cells[indices[i]];
            if (cell.fits()) [[likely]]
                places[i] = offsets[i].plus(cell.at(shares[i]), 1).xyz();
            else
                places[i] = trajectory_->place(trajectory_->timing().at(time, first + i));
        }
    }
}

void CopyTable::place(double time, std::span<glm::vec3> out) const {
    const Clock& clock = trajectory_->timing().clock;
    if (!clock.loops()) return placeWrapped(time, out, [](double cell) { return cell; });
    const auto count = static_cast<double>(table_.count());
    const double entrance = count * clock.loopFrom / clock.duration;
    const bool returns = clock.loop == Loop::PingPong;
    const double cycle = (count - entrance) * (returns ? 2 : 1);
    const double turn = returns ? count : infinity;
    placeWrapped(time, out, [=, perCycle = 1 / cycle](double cell) {
        // Rounds to the nearest without a call. The instant at which a pass ends is that pass's last.
        constexpr double rounder = 0x1.8p52;
        const double cycles = (((cell - entrance) * perCycle - (0.5 + 1e-11)) + rounder) - rounder;
        const double within = cell - (cycles > 0 ? cycles : 0) * cycle;
        const double back = 2 * turn - within;
        return within < back ? within : back;
    });
}

} // namespace arcline::motion
