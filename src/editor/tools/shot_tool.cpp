#include "editor/tools/shot_tool.hpp"

#include "editor/edits/emitter_edits.hpp"
#include "editor/paths/path_fitting.hpp"
#include "motion/emitter/emitter.hpp"

namespace arcline::editor {
namespace {

// Drawn in the level plane through the muzzle, wherever the mouse went down.
class ShotStroke final : public EditingGesture {
public:
    ShotStroke(GestureContext context, const Pointer& press)
        : EditingGesture(std::move(context), "Draw shot", press),
          emitter_(context_.session.selection().primary()),
          pattern_(transaction_.base().find(emitter_)->emitter()->pattern()), mouse_(press.position) {
        addPoint();
    }

    void update(const Pointer& pointer) override {
        constexpr double tremor = 4; // Pixels by which a hand strays from the line that it means.
        if (glm::distance(pointer.position, mouse_) < 2) return;
        mouse_ = pointer.position;
        addPoint();
        begun_ = begun_ || glm::distance(mouse_, press_) > 2 * tremor;
        if (!begun_ || points_.size() < 2) return;
        const doc::Path way = fitStroke(points_, tremor * context_.camera.lens().unitsPerPixel(muzzle()));
        transaction_.update(
            [&](doc::Document& document) { followDrawnShot(document, transaction_.base(), emitter_, way); });
    }
    Guides guides() const override { return {.stroke = points_}; }

private:
    const Vec3& muzzle() const { return pattern_.bursts.front().aiming.muzzle; }
    void addPoint() {
        const Vec3 normal = context_.camera.flat() ? context_.camera.workingNormal() : pattern_.compass.up;
        if (const auto shift = Constraint{normal}.shiftTo(context_.camera, muzzle(), mouse_))
            points_.push_back(muzzle() + *shift);
    }

    Id emitter_;
    const motion::Pattern& pattern_;
    std::vector<Vec3> points_;
    Vec2 mouse_;
    bool begun_ = false;
};

} // namespace

bool ShotTool::suits(const Session& session) {
    const motion::Motion* motion = session.selectedMotion();
    return motion && motion->track->as<doc::Emitter>() && motion->status.solved() && !motion->track->locked;
}

Message ShotTool::hint() const {
    return "Drag: draw the way of one shot  ·  Esc: cancel";
}

Tool::Banner ShotTool::banner() const {
    return {"Draw the way of one shot, from the muzzle. The pattern follows."};
}

std::unique_ptr<Gesture> ShotTool::press(const GestureContext& context, const Spot& /*spot*/,
                                         const Pointer& pointer) {
    before_ = session_.document().tracks;
    return std::make_unique<ShotStroke>(context, pointer);
}

} // namespace arcline::editor
