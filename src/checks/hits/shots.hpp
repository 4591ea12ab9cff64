// An emitter's shots as bodies: one trail for each shape, which every flight plays turned and moved.
#pragma once

#include "checks/hits/crowd.hpp"

namespace arcline::checks {

/// Whether it is an emitter whose shots have few shapes, and show only in flight.
bool firesAlike(const motion::Motion& motion);

/// As `forEachBatch`, for such an emitter. Each firing of a shot is a body, and earlier ones come first.
void forEachBatchOfShots(const motion::SolvedScene& scene, const motion::Motion& motion,
                         const CrowdView& view, const VisitBatch& visit);

} // namespace arcline::checks
