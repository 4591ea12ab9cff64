// Dragging the result of an open operation, which changes its setting instead of the document.
#include "editor/numbers.hpp"
#include "editor/viewport/viewport.hpp"

namespace arcline::editor {
namespace {

class PreviewDrag final : public Gesture {
public:
    PreviewDrag(GestureContext context, Viewport::Preview preview, const Constraint& constraint,
                const Vec2& press)
        : context_(std::move(context)), moveTo_(std::move(preview.moveTo)),
          start_(preview.position.value_or(Vec3(0))), constraint_(constraint), press_(press) {}
    PreviewDrag(const PreviewDrag&) = delete;
    PreviewDrag& operator=(const PreviewDrag&) = delete;
    ~PreviewDrag() override {
        if (!finished_) moveTo_(start_);
    }

    void update(const Pointer& pointer) override {
        const std::optional<Vec3> from = constraint_.shiftTo(context_.camera, start_, press_);
        const std::optional<Vec3> to = constraint_.shiftTo(context_.camera, start_, pointer.position);
        if (!from || !to) return;
        Vec3 goal = shifted(start_, *to - *from, context_.decimalsAt(start_));
        if (context_.snaps(pointer) && context_.toolSettings.toGrid) {
            for (const int axis : constraint_.freeAxes())
                goal[axis] = snapped(goal[axis], snapStep(context_.camera, context_.toolSettings));
        }
        moveTo_(goal);
    }
    void finish() override { finished_ = true; }

private:
    GestureContext context_;
    std::function<void(const Vec3&)> moveTo_;
    Vec3 start_;
    Constraint constraint_;
    Vec2 press_;
    bool finished_ = false;
};

} // namespace

// Its points are not the designer's yet, so they stand for the whole, as its curve does.
void Viewport::hoverOnPreview(const Vec2& pixel) {
    if (!preview || !preview->position) return;
    if (const GizmoPart* part = pickGizmo(gizmo_, camera, pixel))
        hover_.gizmo = *part;
    else if (const auto curve = pickCurve(traces_, camera, pixel);
             curve && session_.selection().has(curve->track))
        hover_.curve = curve;
}

void Viewport::dragPreview(const Pointer& press) {
    if (!preview || (!hover_.gizmo && !hover_.curve)) return;
    const Constraint constraint =
        hover_.gizmo ? Constraint{unitAlong(hover_.gizmo->axis), hover_.gizmo->kind == GizmoPart::Kind::Axis}
                     : Constraint{camera.workingNormal()};
    gesture_ = std::make_unique<PreviewDrag>(context(), *preview, constraint, press.position);
}

} // namespace arcline::editor
