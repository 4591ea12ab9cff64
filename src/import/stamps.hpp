#pragma once

#include "import/import.hpp"

#include <optional>
#include <string_view>

namespace arcline::importer {

/// A date, a time of day or both.
struct Stamp {
    /// Days since 1970, by `DateOrder`. They differ only for a date such as 01/02/2024, and both are missing
    /// if there is no date.
    std::array<std::optional<int>, 2> day{};
    double seconds = 0; ///< After midnight, in UTC if the text has a zone.
    bool hasClock = false;
    bool shortClock = false; ///< Only two fields and no date, such as 12:30: read as minutes and seconds.

    bool hasDate() const { return day[0] || day[1]; }
};

inline constexpr double secondsADay = 86400;

/// Days since 1970, of a date that is a number: a spreadsheet's serial such as 45352, or 20240301.
std::optional<int> dayOfNumber(double number);
/// ISO 8601, and dates and times as spreadsheets write them. None for a plain number.
std::optional<Stamp> parseStamp(std::string_view text);
/// Seconds since 1970, of a text with a date that can be read in only one way.
std::optional<double> parseInstant(std::string_view text);

} // namespace arcline::importer
