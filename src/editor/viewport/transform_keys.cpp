#include "editor/viewport/transform_keys.hpp"

#include "editor/arithmetic.hpp"
#include "editor/edits/screen.hpp"

namespace arcline::editor {

bool TransformKeys::take(const Pointer& pointer, std::size_t fields) {
    std::string_view key = pointer.key;
    if (key.starts_with("Ctrl+")) key.remove_prefix(5); // It may be held for snapping.
    bool changed = false;
    for (int axis = 0; axis < 3; ++axis) {
        const bool line = key == axisName(axis);
        const bool hidden = plane_ && axis == thirdAxis(*plane_);
        if (hidden || (!line && key != "Shift+" + axisName(axis))) continue;
        const bool again =
            constraint_ && constraint_->isLine == line && constraint_->vector == unitAlong(axis);
        constraint_ = again ? std::nullopt : std::optional(Constraint{unitAlong(axis), line});
        field_ = 0;
        changed = true;
    }
    if (key == "Tab") field_ = (field_ + 1) % std::clamp<std::size_t>(fields, 1, fields_.size());
    if (key == "Backspace" && !fields_[field_].empty()) fields_[field_].pop_back();
    for (const char character : pointer.typed) {
        if (std::string_view("0123456789.,+-*/()").find(character) == std::string_view::npos) continue;
        fields_[field_] += character;
        changed = true;
    }
    return changed || key == "Tab" || key == "Backspace";
}

bool TransformKeys::typing() const {
    return field_ > 0 ||
           std::ranges::any_of(fields_, [](const std::string& field) { return !field.empty(); });
}

std::optional<double> TransformKeys::amount(std::size_t field, doc::Unit unit) const {
    // As in Blender, a minus after the digits turns the sign.
    std::string_view text = fields_[field];
    const bool negated = text.size() > 1 && text.ends_with('-');
    if (negated) text.remove_suffix(1);
    const Expected<Adjustment> typed = evaluateTyped(text, {unit});
    if (!typed) return std::nullopt;
    return negated ? -typed->of(0) : typed->of(0);
}

std::string TransformKeys::shown(std::size_t field) const {
    return field == field_ ? fields_[field] + "|" : fields_[field].empty() ? "–" : fields_[field];
}

} // namespace arcline::editor
