#include "motion/core/copies.hpp"

#include <algorithm>

namespace arcline::motion {

CopyLayout::CopyLayout(std::vector<Copy> copies, std::size_t spaced)
    : copies_(std::move(copies)), spaced_(spaced) {
    isRefired_ = std::ranges::any_of(copies_, [](const Copy& copy) { return copy.period > 0; });
    for (std::size_t index = 1; index < copies_.size(); ++index) {
        const Copy& copy = copies_[index];
        earliest_ = std::min(earliest_, copy.delay);
        latest_ = std::max(latest_, copy.delay);
        const double due = static_cast<double>(index) * copies_[1].delay;
        startsEvenly_ = startsEvenly_ && std::abs(copy.delay - due) <= 1e-9 * (1 + std::abs(due));
        variesSpeed_ = variesSpeed_ || copy.speed != 1;
        variesScale_ = variesScale_ || copy.scale != 1;
    }
}

CopyLayout CopyLayout::faster(double factor) const {
    std::vector<Copy> copies = copies_;
    for (Copy& copy : copies) {
        copy.delay /= factor;
        copy.period /= factor;
    }
    return {std::move(copies), spaced_};
}

} // namespace arcline::motion
