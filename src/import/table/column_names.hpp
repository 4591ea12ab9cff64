#pragma once

#include "import/import.hpp"

#include <optional>
#include <string_view>

namespace arcline::importer {

/// What the name of a column, or a JSON key, says of its values.
struct ColumnName {
    std::optional<Role> role{};
    int rank =
        0; ///< Of several names for one role, the lowest is the likeliest: "x", then "pos_x", then "ball_x".
    std::optional<TimeUnit> timeUnit{};
    std::string_view lengthUnit{}; ///< A key of `lengthUnits`, or empty.
};

/// In any letter case, and in English, Chinese and a few other languages.
ColumnName understand(std::string_view name);

} // namespace arcline::importer
