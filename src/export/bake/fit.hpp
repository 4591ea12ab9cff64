#pragma once

#include "export/bake/signal.hpp"

#include <atomic>

namespace arcline::clip {

/// What one export may spend, shared by all its channels. Work ends early once it has run out.
struct Budget {
    static constexpr std::size_t mostKeys = 1'000'000;

    const std::atomic<bool>* stop = nullptr;
    std::size_t keys = 0;
    std::atomic<std::size_t>* shownKeys = nullptr; ///< Follows `keys`, for another thread to show.

    bool stopped() const { return stop && stop->load(std::memory_order_relaxed); }
    bool spent() const {
        if (shownKeys) shownKeys->store(keys, std::memory_order_relaxed);
        return keys > mostKeys || stopped();
    }
};

struct Fit {
    Channel keys;
    double error = 0; ///< The worst found, of the keys as rounded.
};

/// Few keys that stay within `tolerance` of a signal: each span is nearly the longest that holds. Jumps, the
/// corners of a signal with a rate, and waits get keys of their own, which are rounded to a thousandth of the
/// tolerance or finer. Incomplete if the budget runs out.
Fit fit(const Signal& signal, double tolerance, Interpolation interpolation, Budget& budget);

} // namespace arcline::clip
