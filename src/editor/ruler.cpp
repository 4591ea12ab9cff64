#include "editor/ruler.hpp"

#include "editor/level.hpp"
#include "editor/rounding.hpp"

namespace arcline::editor {

void Ruler::update() {
    if (editor_.viewport.tool() != Tool::Ask && editor_.dialog != Dialog::Scenery) {
        row_ = Id::None;
        ends_.clear();
    }
}

void Ruler::begin(Id row) {
    row_ = row;
    ends_.clear();
    askForEnd();
}

void Ruler::askForEnd() {
    const auto take = [this](const Vec3& point) {
        if (ends_.empty() || point != ends_[0]) ends_.push_back(point);
        if (ends_.size() < 2)
            askForEnd();
        else
            editor_.level->ask(Level::Question::Distance);
    };
    editor_.viewport.askForPoint(
        ends_.empty() ? "Click one end of something whose length you know." : "Click its other end.", take);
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
