// What is typed during a move, a turn or a scaling: an axis, and amounts that take the mouse's place.
#pragma once

#include "document/fields/field.hpp"
#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

class TransformKeys {
public:
    /// In a 2D document, `plane` rules out its third axis.
    explicit TransformKeys(std::optional<doc::Plane> plane) : plane_(plane) {}

    /// `fields` is how many amounts Tab goes through. True if anything changed.
    bool take(const Pointer& pointer, std::size_t fields);

    /// X gives that line, Shift+X the plane across it, and the same key again none.
    const std::optional<Constraint>& constraint() const { return constraint_; }
    bool typing() const;
    /// None while the field is empty or no number yet.
    std::optional<double> amount(std::size_t field, doc::Unit unit) const;
    /// What was typed, with a caret in the field that is being typed in.
    std::string shown(std::size_t field) const;

private:
    std::optional<doc::Plane> plane_;
    std::optional<Constraint> constraint_;
    std::array<std::string, 3> fields_;
    std::size_t field_ = 0;
};

inline std::string axisName(int axis) {
    return {"XYZ"[axis]};
}

} // namespace arcline::editor
