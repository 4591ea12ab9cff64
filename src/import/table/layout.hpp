#pragma once

#include "import/job.hpp"
#include "import/table/column_names.hpp"
#include "import/table/rows.hpp"

namespace arcline::importer {

/// Where a table's data is, and what its columns hold.
struct Layout {
    Rows rows;                              ///< Before the first row of data.
    std::vector<std::string_view> header{}; ///< Empty if there is none.
    std::size_t width = 0;
    ByRole<std::optional<std::size_t>> columns{};
    ByRole<std::optional<std::size_t>>
        hemispheres{};       ///< The N or S beside a latitude, the E or W beside a longitude.
    bool timeInDays = false; ///< Times are fractions of the day in the column of dates.

    bool has(Role role) const { return columns.of(role).has_value(); }
    /// What the name of a role's column says.
    ColumnName nameOf(Role role) const;
    /// For a message: its name in quotes, or its number.
    Message describe(std::size_t column) const;
};

/// Follows the options, then the header's names, then the values. Also fills in the report's preview.
Layout findLayout(Job& job);

} // namespace arcline::importer
