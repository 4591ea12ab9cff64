#include "editor/timeline/ruler.hpp"

#include "editor/edits/rounding.hpp"
#include "editor/tools/measure_tool.hpp"

namespace arcline::editor {

void Ruler::update() {
    if (!editor_.viewport.uses<MeasureTool>() && editor_.dialog != Dialog::Scenery) {
        row_ = Id::None;
        ends_.clear();
    }
}

void Ruler::begin(Id row) {
    row_ = row;
    ends_.clear();
    editor_.viewport.use<MeasureTool>(ends_, editor_.askDistance);
}

void Ruler::finish(double distance) {
    if (ends_.size() < 2 || !editor_.session.document().findScenery(row_)) return;
    const double factor = distance / glm::distance(ends_[0], ends_[1]);
    const bool applied = editor_.session.apply("Set scale", [&](doc::Document& document) {
        doc::Scenery& row = document.editScenery(row_);
        row.position = rounded(ends_[0] + (row.position - ends_[0]) * factor, 4);
        const Vec3 scale = row.scale.value * factor;
        const double magnitude = std::log10(std::max(glm::length(scale), 1e-9));
        row.scale.value = rounded(scale, std::clamp(5 - static_cast<int>(std::floor(magnitude)), 0, 12));
    });
    if (!applied) return;
    // The view is scaled too, so the scenery stays where it is on the screen.
    Camera& camera = editor_.viewport.camera;
    camera.pivot = ends_[0] + (camera.pivot - ends_[0]) * factor;
    camera.distance *= factor;
}

} // namespace arcline::editor
