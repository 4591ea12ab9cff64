// What the move, turn and scale gestures share.
#pragma once

#include "editor/edits/transforms.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

class TransformGesture : public EditingGesture {
public:
    void update(const Pointer& pointer) final {
        const bool typed = keys_.take(pointer, fields());
        const bool resized = !subject_.empty() && stage_.aids.soft && pointer.scroll.y != 0;
        if (resized) {
            stage_.aids.softRadius =
                std::clamp(stage_.aids.softRadius * std::pow(1.15, pointer.scroll.y), 1e-6, 1e9);
            gather();
        }
        if (typed || resized || !last_ || pointer.position != last_->position ||
            pointer.ctrl != last_->ctrl || pointer.alt != last_->alt)
            follow(pointer);
        last_ = pointer;
    }

protected:
    TransformGesture(Stage stage, std::string label, std::vector<PlacedHandle> placed, const Pointer& press)
        : EditingGesture(std::move(stage), std::move(label), press), keys_(stage_.camera.plane),
          selection_(stage_.session.selection()), placed_(std::move(placed)) {}

    /// Makes the selection the subject.
    void gather() {
        subject_ = Subject::of(transaction_.base(), selection_, placed_,
                               stage_.aids.soft ? stage_.aids.softRadius : 0);
    }
    void change(const std::function<Affine(const Subject::Part&)>& changeOf) {
        transaction_.update(
            [&](doc::Document& document) { subject_.apply(document, transaction_.base(), changeOf); });
    }
    const Subject* subject() const override { return subject_.empty() ? nullptr : &subject_; }

    virtual void follow(const Pointer& pointer) = 0;
    /// How many amounts can be typed.
    virtual std::size_t fields() const { return 1; }

    TransformKeys keys_;
    Subject subject_;

private:
    Selection selection_;
    std::vector<PlacedHandle> placed_;
    std::optional<Pointer> last_;
};

} // namespace arcline::editor
