#include "ui/widgets/counting.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "ui/context.hpp"

#include <algorithm>

namespace arcline::ui {

Counting::Counting(const doc::FieldInfo& info, std::optional<std::size_t> axis) {
    constexpr auto positions = std::to_array<std::string_view>(
        {"position", "control", "from", "to", "target", "aim", "center", "centre", "fix"});
    if (!axis || *axis > 2 || !context().scene) return;
    const doc::Document& document = context().scene->document;
    if (!editor::countsFromTopLeft(document) || std::ranges::count(positions, info.key) == 0) return;
    const Vec2 half = *doc::screenOf(document) / 2.0;
    if (const double up = doc::screenUp(document)[static_cast<int>(*axis)]; up != 0) {
        sign_ = -up;
        offset_ = half.y;
    } else if (axis == 0U) {
        offset_ = half.x;
    }
}

double Counting::shown(double value) const {
    return offset_ == 0 ? value : roundTo(sign_ * value + offset_, 9);
}

bool Counting::edit(double& value, const std::function<bool(double&)>& widget) const {
    if (offset_ == 0) return widget(value);
    double number = shown(value);
    const std::optional<Context::Edited> earlier = std::exchange(context().edited, std::nullopt);
    const bool changed = widget(number);
    if (changed) value = roundTo(sign_ * (number - offset_), 9);
    // With several selected, the same change is made to the numbers of the others, which are the document's.
    if (auto& edited = context().edited)
        edited->adjustment.shift =
            sign_ * (edited->adjustment.shift + (edited->adjustment.factor - 1) * offset_);
    else
        edited = earlier;
    return changed;
}

} // namespace arcline::ui
