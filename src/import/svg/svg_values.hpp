// The small languages inside SVG's attributes.
#pragma once

#include "import/placement.hpp"

#include <optional>
#include <string_view>

namespace arcline::importer {

/// In user units. A percentage is of `whole`.
std::optional<double> parseLength(std::string_view text, double whole);
/// A list such as "translate(1 2) rotate(30)", in SVG's or CSS's spelling. Percentages are of `box`.
std::optional<Placement> parseTransform(std::string_view text, const Vec2& box);
/// A `transform-origin` such as "top left" or "50% 4px", from the corner of a box of that size.
std::optional<Vec2> parseOrigin(std::string_view text, const Vec2& box);
/// The value of a property that wins among CSS declarations; empty if there is none.
std::string_view declared(std::string_view style, std::string_view property);
/// What is in the brackets and quotes of a value such as path("M0 0"), if it calls that function.
std::optional<std::string_view> argumentOf(std::string_view function, std::string_view value);

struct ViewBox {
    Vec2 corner;
    Vec2 size;

    static std::optional<ViewBox> parse(std::string_view text);
    /// Fits it into a viewport, as `preserveAspectRatio` asks.
    Placement fitInto(const Vec2& viewport, std::string_view aspect) const;
};

/// Undoes Illustrator's escapes in an id, such as "_x20_" for a space.
std::string plainName(std::string_view id);

} // namespace arcline::importer
