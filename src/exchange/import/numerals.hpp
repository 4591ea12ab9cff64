#pragma once

#include "exchange/import/import.hpp"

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

} // namespace arcline::importer
