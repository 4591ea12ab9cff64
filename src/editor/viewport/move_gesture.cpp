#include "document/fields/fields.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/numbers.hpp"
#include "editor/viewport/transform_gesture.hpp"
#include "editor/viewport/tying.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

Constraint constraintFor(const Camera& camera, const PlacedHandle& held, const Grab& grab) {
    if (held.axis) return {*held.axis, true};
    if (grab.part) return {unitAlong(grab.part->axis), grab.part->kind == GizmoPart::Kind::Axis};
    if (grab.handle && grab.press.shift && camera.view != View::Top) return {unitY, true};
    // At eye level the ground is a line on the screen, and a pixel up it would be a leap to the horizon.
    if (!camera.flat() && std::abs(directionOr(held.position - camera.eye(), unitZ).y) < 0.06)
        return {camera.axes().right, true};
    return {camera.workingNormal()};
}

class Move : public TransformGesture {
public:
    /// Without a mover it moves the selection.
    Move(GestureContext context, Message label, std::vector<PlacedHandle> placed, const Grab& grab,
         Mover mover)
        : TransformGesture(std::move(context), std::move(label), std::move(placed), grab.press),
          mover_(std::move(mover)) {
        if (!mover_) gather();
        held_ = grab.handle.value_or(
            PlacedHandle{{}, transformSet_.whole() ? transformSet_.centre() : transformSet_.active});
        const Camera& camera = context_.camera;
        given_ = constraintFor(camera, held_, grab);
        unconstrained_ = !grab.part && !held_.axis && !(grab.handle && grab.press.shift);
        const Vec2 seen = camera.lens().project(held_.position).value_or(press_);
        // A gizmo is held away from its handle; all else is followed as if held by its middle.
        heldAt_ = grab.part ? press_ : seen;
        const std::optional<Vec3> ground = isPlace(held_.handle) ? context_.surfaceAt(seen) : std::nullopt;
        onSurface_ =
            ground && glm::distance(*ground, held_.position) < 3 * camera.lens().unitsPerPixel(*ground);
        for (const TransformSet::Part& part : transformSet_.parts)
            moving_.push_back(part.handle);
        moving_.push_back(held_.handle);
        std::ranges::sort(moving_);
        ties_ = transformSet_.selected <= 1 && Tying::suits(transaction_.base(), held_.handle);
    }

    Message readout() const override {
        return Message::joined({tying_.tied() ? "" : shiftReadout(), tying_.readout()}, "\n");
    }

    Guides guides() const override {
        Guides guides{.pivot = held_.position, .target = tying_.target() ? tying_.target() : target_};
        if (keys_.constraint() || (given_.isLine && !held_.axis && !unconstrained_)) guides.axes = freeAxes();
        return guides;
    }

protected:
    PlacedHandle held_;

private:
    Message shiftReadout() const {
        if (held_.axis) return Message::verbatim(keys_.typing() ? keys_.shown(0) : "");
        std::string text;
        const std::vector<int> axes = freeAxes();
        for (int axis = 0; axis < 3; ++axis) {
            const auto field = static_cast<std::size_t>(std::ranges::find(axes, axis) - axes.begin());
            if (field == axes.size() && shift_[axis] == 0) continue;
            text += concat(text.empty() ? "" : "    ", axisName(axis), " ",
                           keys_.typing() && field < axes.size()
                               ? keys_.shown(field)
                               : concat(shift_[axis] > 0 ? "+" : "", shift_[axis]));
        }
        return Message::verbatim(text);
    }

    Constraint constraint() const { return held_.axis ? given_ : keys_.constraint().value_or(given_); }
    bool isFree() const { return unconstrained_ && !keys_.constraint(); }
    Vec2 pixelOf(const Pointer& pointer) const { return heldAt_ + pointer.position - press_; }

    void follow(const Pointer& pointer) override {
        target_.reset();
        if (!ties_ || !isFree() || keys_.typing() || pointer.ctrl)
            tying_.forget();
        else if (tying_.follow(context_, transaction_, held_.handle, pixelOf(pointer), pointer.alt))
            return;
        int decimals = 9;
        const std::optional<Vec3> shift = keys_.typing() ? typedShift() : mouseShift(pointer, decimals);
        if (!shift) return;
        shift_ = *shift;
        if (mover_)
            transaction_.update([&](doc::Document& document) {
                mover_(document, transaction_.base(),
                       Affine::moving(shift_).before(context_.inPlace.placement).shift, decimals);
            });
        else
            change([&](const TransformSet::Part& part) {
                return Affine::moving(
                    part.weight == 1 ? shift_ : rounded(shift_ * part.weight, std::min(decimals + 2, 6)));
            });
    }

    std::size_t fields() const override { return freeAxes().size(); }

    // Typing is not held to the plane that the mouse needs.
    std::vector<int> freeAxes() const {
        std::vector<int> axes = isFree() && keys_.typing() ? std::vector{0, 1, 2} : constraint().freeAxes();
        if (context_.camera.plane) std::erase(axes, thirdAxis(*context_.camera.plane));
        return axes;
    }

    Vec3 typedShift() const {
        const auto amount = [&](std::size_t field) {
            return keys_.amount(field, doc::Unit::Length).value_or(0);
        };
        if (held_.axis)
            return *held_.axis * amount(0) * (held_.handle.kind == Kind::Upward ? arrowSeconds : 1);
        Vec3 shift(0);
        const std::vector<int> axes = freeAxes();
        for (std::size_t field = 0; field < axes.size(); ++field)
            shift[axes[field]] = amount(field);
        return shift;
    }

    std::optional<Vec3> mouseShift(const Pointer& pointer, int& decimals) {
        const Camera& camera = context_.camera;
        const Vec3& start = held_.position;
        const Vec2 pixel = pixelOf(pointer);
        if (pointer.position == press_ && !pointer.ctrl) return Vec3(0);
        const bool snaps = context_.snaps(pointer) && !held_.axis;
        if (snaps && context_.toolSettings.toPoints) target_ = otherPointAt(pointer.position);
        if (target_)
            return isFree() && !camera.flat() ? *target_ - start : constraint().allow(*target_ - start);

        const bool follows = isFree() && isPlace(held_.handle) && (onSurface_ || snaps);
        if (const auto ground = follows ? context_.surfaceAt(pixel) : std::nullopt)
            return rounded(*ground, context_.decimalsAt(*ground) + 1) - start;

        const auto from = constraint().shiftTo(camera, start, heldAt_);
        const auto to = constraint().shiftTo(camera, start, pixel);
        if (!from || !to) return std::nullopt;
        Vec3 shift = *to - *from;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(shift[axis]) < 1e-6 * camera.lens().unitsPerPixel(start)) shift[axis] = 0;
        }
        const bool toGrid = snaps && context_.toolSettings.toGrid;
        if (!toGrid) decimals = context_.decimalsAt(start);
        if (held_.axis) return shift;
        // A whole item has no one point to put on the grid, so it moves by whole steps and keeps its digits.
        const Vec3 base = transformSet_.whole() ? Vec3(0) : start;
        Vec3 goal = shifted(base, shift, decimals);
        for (const int axis : toGrid ? constraint().freeAxes() : std::vector<int>())
            goal[axis] = snapped(goal[axis], snapStep(camera, context_.toolSettings));
        return goal - base;
    }

    std::optional<Vec3> otherPointAt(const Vec2& pixel) const {
        const auto stays = [&](const Handle& handle) {
            return !std::ranges::binary_search(moving_, handle) &&
                   !std::ranges::binary_search(moving_, Handle{Kind::Whole, handle.owner});
        };
        const PlacedHandle* found = pickPlace(context_.traces, context_.camera, pixel, stays);
        return found ? std::optional(found->position) : std::nullopt;
    }

    Mover mover_;
    Constraint given_{unitY};
    bool unconstrained_ = true;
    bool onSurface_ = false;
    Vec2 heldAt_{0};
    std::vector<Handle> moving_;
    Vec3 shift_{0};
    std::optional<Vec3> target_;
    bool ties_ = false;
    Tying tying_;
};

// Any handle of a launch shows the figures as they change.
class LaunchMove final : public Move {
public:
    using Move::Move;

    Message readout() const override {
        const motion::Motion* motion = context_.session.scene().find(held_.handle.owner);
        const Message move = Move::readout();
        if (!motion->flightPath()) return Message::joined({move, "no solution"}, "\n");
        const Flight& flight = motion->flightPath()->flight;
        const auto line = [&](Known figure) {
            return Message("{0} {1}", Message(doc::infoOf(figure).label),
                           withUnit(flight.measure(figure), doc::infoOf(figure).unit, 2,
                                    lengthsOf(context_.session.document())));
        };
        const Kind kind = held_.handle.kind;
        const Known held = kind == Kind::Apex    ? Known::Apex
                           : kind == Kind::Angle ? Known::Angle
                                                 : Known::UpwardVelocity;
        return Message::joined({move, held_.axis ? line(held) : "", line(Known::Gravity),
                                flight.gravity < 0 ? "Negative: it falls upwards" : ""},
                               "\n");
    }
};

} // namespace

std::unique_ptr<Gesture> beginMove(GestureContext context, std::vector<PlacedHandle> placed,
                                   const Grab& grab) {
    const Selection& selection = context.session.selection();
    Message label = selection.handle && selection.others.empty()
                        ? Message("Move {0}", describe(selection.handle))
                        : "Move";
    return std::make_unique<Move>(std::move(context), std::move(label), std::move(placed), grab, nullptr);
}

std::unique_ptr<Gesture> dragHandle(GestureContext context, const Grab& grab) {
    std::vector own{grab.handle.value()};
    const motion::Placement shown = context.inPlace.placement;
    showInPlace(own, {context.inPlace.track, {glm::conjugate(shown.turn), shown.undo(Vec3(0))}});
    const PlacedHandle held = own.front();
    const Mover mover = [held](doc::Document& document, const SolvedScene& base, const Vec3& shift,
                               int decimals) { moveHandle(document, base, held, shift, decimals); };
    Message label = Message("Move {0}", describe(held.handle));
    const motion::Motion* motion = context.session.scene().find(held.handle.owner);
    if (motion && motion->track->as<doc::Launch>())
        return std::make_unique<LaunchMove>(std::move(context), std::move(label), std::vector<PlacedHandle>(),
                                            grab, mover);
    return dragWith(std::move(context), std::move(label), grab, mover);
}

std::unique_ptr<Gesture> dragWith(GestureContext context, Message label, const Grab& grab, Mover mover) {
    return std::make_unique<Move>(std::move(context), std::move(label), std::vector<PlacedHandle>(), grab,
                                  std::move(mover));
}

} // namespace arcline::editor
