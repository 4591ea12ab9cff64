#pragma once

#include "import/import.hpp"

#include <optional>
#include <string_view>

namespace arcline::importer {

/// A cell's number, read with either decimal mark: "1,250" has two values, "1,25" one, and "125" the same
/// twice.
struct Numeral {
    std::array<std::optional<double>, 2> values{}; ///< By `DecimalMark`.

    const std::optional<double>& with(DecimalMark mark) const {
        return values[static_cast<std::size_t>(mark)];
    }
    bool isAmbiguous() const { return values[0] && values[1] && values[0] != values[1]; }
    /// The only mark with which it can be read.
    std::optional<DecimalMark> mark() const {
        if (values[0] && values[1]) return std::nullopt;
        return values[0] ? DecimalMark::Point : DecimalMark::Comma;
    }
    /// With `preferred` if there is a choice.
    double value(DecimalMark preferred = DecimalMark::Point) const {
        return *with(mark().value_or(preferred));
    }
};

/// Knows digits in groups, typographic and accounting negatives, full-width digits, a degree sign and C#'s
/// "1.5f".
std::optional<Numeral> parseNumeral(std::string_view cell);

/// Whether a cell is only a hemisphere's name or letter: 1 for north or east, −1 for south or west, else 0.
int hemisphereOf(std::string_view cell, Role role);
/// A latitude or a longitude with its hemisphere, or with minutes: "33.86 S", "S33.86", "33°51'36\"S",
/// "-33°51.6'".
std::optional<double> parseDegrees(std::string_view cell, Role role);
inline bool isDegrees(std::string_view cell) {
    return parseDegrees(cell, Role::Latitude) || parseDegrees(cell, Role::Longitude);
}

} // namespace arcline::importer
