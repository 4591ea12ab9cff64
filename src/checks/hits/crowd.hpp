// A track's copies as bodies.
#pragma once

#include "checks/hits/body.hpp"

#include <functional>

namespace arcline::checks {

/// What of a crowd is wanted.
struct CrowdView {
    double until = 0;                  ///< A scene time.
    std::span<const Bounds> regions{}; ///< With any, bodies are exact only near them.
    const std::atomic<bool>* stop = nullptr;
};

/// Calls `visit` with all the copies, in as few batches as fit in some tens of megabytes.
void forEachBatch(const motion::SolvedScene& scene, const motion::Motion& motion, const CrowdView& view,
                  const std::function<void(std::span<const Body>)>& visit);

} // namespace arcline::checks
