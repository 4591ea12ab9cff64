// A track's copies as bodies.
#pragma once

#include "checks/hits/body.hpp"

#include <functional>

namespace arcline::checks {

/// What of a crowd is wanted.
struct CrowdView {
    double from = 0; ///< Scene times.
    double until = 0;
    std::span<const Bounds> regions{}; ///< With any, bodies are exact only near them.
    std::size_t leastInBatch = 0;      ///< Where each batch has a cost of its own.
    const std::atomic<bool>* stop = nullptr;
};

/// Gives the scene time from which no more bodies are wanted.
using VisitBatch = std::function<double(std::span<const Body>)>;

/// Calls `visit` with all the copies, in as few batches as fit in some tens of megabytes.
void forEachBatch(const motion::SolvedScene& scene, const motion::Motion& motion, const CrowdView& view,
                  const VisitBatch& visit);

} // namespace arcline::checks
