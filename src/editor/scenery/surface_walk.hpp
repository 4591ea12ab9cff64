// Which of several storeys a walker is on, all along a way.
#pragma once

#include "curves/vector.hpp"

#include <optional>
#include <vector>

namespace arcline::editor {

/// Where a vertical line meets a face.
struct Crossing {
    double height;
    bool looksUp;
};

/// A place on the way.
struct Footstep {
    std::vector<Crossing> crossings; ///< From the top down.
    double height = 0;               ///< Of the way as it was drawn.
    bool placed = false;             ///< The designer put a point here.
};

struct Walker {
    double step;      ///< The highest ledge that it steps onto. It passes under or through what is higher.
    double clearance; ///< How far above its surface a placed point may have been put on purpose.
    bool closed;      ///< The last footstep is the first again.
};

/// The height of the surface at each footstep; none where there is none. It is the walk that keeps placed
/// points on what they stand on, and otherwise jumps least often (Viterbi's method).
std::vector<std::optional<double>> walkSurfaces(const std::vector<Footstep>& way, const Walker& walker);

} // namespace arcline::editor
