// How a field shows one axis of a position in a document that counts from its screen frame's top left corner.
#pragma once

#include "document/fields/field.hpp"

#include <functional>

namespace arcline::ui {

class Counting {
public:
    /// Changes nothing unless the field is one axis of a position in such a document.
    Counting(const doc::FieldInfo& info, std::optional<std::size_t> axis);

    double shown(double value) const;
    /// Lets `widget` change the number as it is shown, and gives what that gives.
    bool edit(double& value, const std::function<bool(double&)>& widget) const;

private:
    double sign_ = 1;
    double offset_ = 0;
};

} // namespace arcline::ui
