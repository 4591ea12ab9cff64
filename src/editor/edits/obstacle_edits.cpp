#include "editor/edits/obstacle_edits.hpp"

#include "curves/rotation.hpp"
#include "document/formulas/formula.hpp"
#include "editor/edits/rounding.hpp"

namespace arcline::editor {

void keepBase(doc::Obstacle& obstacle, const doc::Obstacle& before) {
    const bool isBox = obstacle.shape == doc::Shape::Box;
    const double growth = isBox ? obstacle.size.y - before.size.y : obstacle.height - before.height;
    if (growth == 0 || doc::hasFormulaFor(obstacle.extras, "center")) return;
    const Vec3 up = isBox ? curves::fromEuler(obstacle.rotation) * unitY : unitY;
    obstacle.center = rounded(obstacle.center + up * (growth / 2), 7);
}

} // namespace arcline::editor
