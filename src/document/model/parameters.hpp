// Named numbers that formulas use, and the ways of giving them other values.
#pragma once

#include "document/model/values.hpp"

#include <map>

namespace arcline::doc {

using NamedValues = std::map<std::string, double, std::less<>>;

struct Parameter {
    std::string name{};
    Json value{}; ///< A number or a formula.
    std::optional<double> min{};
    std::optional<double> max{};
    Extras extras{};
    bool operator==(const Parameter&) const = default;
};

struct Variant {
    std::string name{};
    Json set{}; ///< Numbers, by the parameter's name.
    Extras extras{};
    bool operator==(const Variant&) const = default;
};

/// What stands in for the parameters' own values: a variant's, and over those `set`.
struct Tuning {
    std::string variant{}; ///< Empty for none.
    NamedValues set{};
    bool operator==(const Tuning&) const = default;
};

} // namespace arcline::doc
