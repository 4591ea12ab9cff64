// The one evaluator of sums, for formulas in files and for what is typed into a field.
#pragma once

#include "base/expected.hpp"

#include <functional>
#include <span>
#include <string_view>

namespace arcline::doc {

inline constexpr std::size_t longestSum = 1000; ///< In bytes.
inline constexpr int deepestSum = 64;           ///< Brackets, signs and powers within each other.

/// A unit that may follow a number, which is then multiplied by `times / over`.
struct Suffix {
    std::string_view spelling;
    double times = 1;
    double over = 1;
};

/// The words that a sum may hold besides pi and sqrt.
struct Vocabulary {
    /// Is given a view into the sum itself. Without it no name is allowed.
    std::function<std::optional<double>(std::string_view name)> valueOf{};
    /// Why a name has no value.
    std::function<Message(std::string_view name)> describeUnknown{};
    std::span<const Suffix> suffixes{};
};

/// Numbers, names, + - * / ^ and brackets. The result is finite. The error gives the cause alone.
Expected<double> evaluate(std::string_view sum, const Vocabulary& vocabulary);

/// Views into `sum`, in its order, as far as it can be read.
std::vector<std::string_view> namesIn(std::string_view sum);

/// Letters of any script, digits and underscores, not beginning with a digit.
bool isName(std::string_view text);

} // namespace arcline::doc
