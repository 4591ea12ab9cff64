// Turning and scaling the selection about its pivot.
#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "editor/viewport/transform_gesture.hpp"

namespace arcline::editor {
namespace {

class PivotGesture : public TransformGesture {
protected:
    PivotGesture(GestureContext context, Message label, std::vector<PlacedHandle> placed, const Grab& grab)
        : TransformGesture(std::move(context), std::move(label), std::move(placed), grab.press),
          mouse_(press_) {
        gather();
        pivot_ = transformSet_.pivot(context_.toolSettings.pivot);
        centre_ = context_.camera.lens().project(pivot_).value_or(context_.camera.size / 2.0);
        if (grab.part && grab.part->kind != GizmoPart::Kind::Uniform)
            given_ = {unitAlong(grab.part->axis), true};
    }

    std::optional<Constraint> constraint() const { return keys_.constraint() ? keys_.constraint() : given_; }

    Vec3 pivot_{0};
    Vec2 centre_{0};
    Vec2 mouse_;

private:
    std::optional<Constraint> given_;
};

class Turn final : public PivotGesture {
public:
    Turn(GestureContext context, std::vector<PlacedHandle> placed, const Grab& grab)
        : PivotGesture(std::move(context), "Rotate", std::move(placed), grab), axis_(axis()) {}

    Message readout() const override {
        return Message::verbatim(concat(context_.camera.plane ? "" : axisName(axis_) + " ",
                                        keys_.typing() ? keys_.shown(0) : concat(degrees_), "°"));
    }
    Guides guides() const override { return {.pivot = pivot_, .axes = {axis_}, .lever = true}; }

private:
    int axis() const {
        const Camera& camera = context_.camera;
        const Vec3 normal =
            glm::abs(constraint() && !camera.plane ? constraint()->vector : camera.workingNormal());
        return normal.x > 0.5 ? 0 : normal.y > 0.5 ? 1 : 2;
    }

    // In the ring's own plane, so that what is held stays under the mouse; on the screen if that is edge-on.
    double between(const Vec2& from, const Vec2& to) const {
        const Camera& camera = context_.camera;
        const Vec3 axis = unitAlong(axis_);
        const double facing = glm::dot(camera.rayThrough(centre_).direction, axis);
        const auto a = camera.onPlane(from, pivot_, axis);
        const auto b = camera.onPlane(to, pivot_, axis);
        if (a && b && std::abs(facing) > 0.2) return curves::signedAngle(*a - pivot_, *b - pivot_, axis);
        const auto [right, up, forward] = camera.axes();
        const Vec3 about = glm::cross(right, up);
        const auto onScreen = [&](const Vec2& pixel) {
            return camera.axes().right * (pixel.x - centre_.x) + camera.axes().up * (centre_.y - pixel.y);
        };
        return curves::signedAngle(onScreen(from), onScreen(to), glm::dot(about, axis) < 0 ? -about : about);
    }

    void follow(const Pointer& pointer) override {
        if (std::exchange(axis_, axis()) != axis()) {
            swept_ = 0;
            mouse_ = press_;
        }
        // Summed in small steps, so that it can go round more than once.
        swept_ += toDegrees(between(std::exchange(mouse_, pointer.position), pointer.position));
        degrees_ = keys_.typing()
                       ? keys_.amount(0, doc::Unit::Degrees).value_or(0)
                       : snapped(swept_, context_.snaps(pointer) ? context_.toolSettings.angleStep : 0.1);
        change([&](const TransformSet::Part& part) {
            return Affine::turning(pivot_, unitAlong(axis_), degrees_ * part.weight);
        });
    }

    int axis_;
    double swept_ = 0;
    double degrees_ = 0;
};

class Scale final : public PivotGesture {
public:
    Scale(GestureContext context, std::vector<PlacedHandle> placed, const Grab& grab)
        : PivotGesture(std::move(context), "Scale", std::move(placed), grab) {}

    Message readout() const override {
        std::string axes;
        for (const int axis : guides().axes)
            axes += axisName(axis) + " ";
        return Message::verbatim(concat(axes, "× ", keys_.typing() ? keys_.shown(0) : concat(factor_)));
    }
    Guides guides() const override {
        return {.pivot = pivot_,
                .axes = constraint() ? constraint()->freeAxes() : std::vector<int>(),
                .lever = true};
    }

private:
    void follow(const Pointer& pointer) override {
        // From near the pivot, a few pixels would be a huge factor.
        constexpr double shortestLever = 40;
        const double lever = glm::distance(press_, centre_);
        const Vec2 outward = lever > 1 ? (press_ - centre_) / lever : Vec2(1, 0);
        const double pulled =
            1 + glm::dot(pointer.position - press_, outward) / std::max(lever, shortestLever);
        factor_ = keys_.typing()
                      ? keys_.amount(0, doc::Unit::None).value_or(1)
                      : snapped(pulled, context_.snaps(pointer) ? context_.toolSettings.scaleStep : 0.01);
        Vec3 share = constraint() ? constraint()->allow(Vec3(1)) : Vec3(1);
        if (context_.camera.plane) share *= 1.0 - glm::abs(context_.camera.workingNormal());
        change([&](const TransformSet::Part& part) {
            return Affine::scaling(pivot_, 1.0 + share * ((factor_ - 1) * part.weight));
        });
    }

    double factor_ = 1;
};

} // namespace

std::unique_ptr<Gesture> beginTurn(GestureContext context, std::vector<PlacedHandle> placed,
                                   const Grab& grab) {
    return std::make_unique<Turn>(std::move(context), std::move(placed), grab);
}

std::unique_ptr<Gesture> beginScale(GestureContext context, std::vector<PlacedHandle> placed,
                                    const Grab& grab) {
    return std::make_unique<Scale>(std::move(context), std::move(placed), grab);
}

} // namespace arcline::editor
