// What the move, turn and scale gestures share.
#pragma once

#include "editor/edits/transforms.hpp"
#include "editor/viewport/transform_keys.hpp"

namespace arcline::editor {

class TransformGesture : public EditingGesture {
public:
    void update(const Pointer& pointer) final {
        const bool typed = keys_.take(pointer, fields());
        const bool resized = !transformSet_.empty() && context_.toolSettings.soft && pointer.scroll.y != 0;
        if (resized) {
            context_.toolSettings.softRadius =
                std::clamp(context_.toolSettings.softRadius * std::pow(1.15, pointer.scroll.y), 1e-6, 1e9);
            gather();
        }
        if (typed || resized || !last_ || pointer.position != last_->position ||
            pointer.ctrl != last_->ctrl || pointer.alt != last_->alt)
            follow(pointer);
        last_ = pointer;
    }

protected:
    TransformGesture(GestureContext context, Message label, std::vector<PlacedHandle> placed,
                     const Pointer& press)
        : EditingGesture(std::move(context), std::move(label), press), keys_(context_.camera.plane),
          selection_(context_.session.selection()), placed_(std::move(placed)) {}

    /// Makes the selection what is transformed.
    void gather() {
        transformSet_ = TransformSet::of(transaction_.base(), selection_, placed_,
                                         context_.toolSettings.soft ? context_.toolSettings.softRadius : 0,
                                         context_.inPlace);
    }
    void change(const std::function<Affine(const TransformSet::Part&)>& changeOf) {
        transaction_.update(
            [&](doc::Document& document) { transformSet_.apply(document, transaction_.base(), changeOf); });
    }
    const TransformSet* transformSet() const override {
        return transformSet_.empty() ? nullptr : &transformSet_;
    }

    virtual void follow(const Pointer& pointer) = 0;
    /// How many amounts can be typed.
    virtual std::size_t fields() const { return 1; }

    TransformKeys keys_;
    TransformSet transformSet_;

private:
    Selection selection_;
    std::vector<PlacedHandle> placed_;
    std::optional<Pointer> last_;
};

} // namespace arcline::editor
