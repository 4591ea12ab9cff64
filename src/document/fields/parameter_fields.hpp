// The keys of parameters and variants.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/parameters.hpp"

namespace arcline::doc {

// clang-format off
template <> struct Fields<Parameter> {
    static constexpr auto name = field(&Parameter::name, {"name", "Name",
        "What formulas call it: letters, digits and underscores.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto value = field(&Parameter::value, {"value", "Value",
        "A number, or a formula such as =60/bpm.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto min = field(&Parameter::min, {"min", "Lowest", "A value below this is an error."});
    static constexpr auto max = field(&Parameter::max, {"max", "Highest", "A value above this is an error."});
    static constexpr std::tuple all{name, value, min, max};
};

template <> struct Fields<Variant> {
    static constexpr auto name = field(&Variant::name, {"name", "Name",
        "What exports and the command line call it.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto set = field(&Variant::set, {"set", "Values",
        "Other values for parameters, by name.", Unit::None, anyNumber, Presence::Required});
    static constexpr std::tuple all{name, set};
};
// clang-format on

} // namespace arcline::doc
