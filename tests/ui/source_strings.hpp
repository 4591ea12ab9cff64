// Finds the string literals of C++ source, and tells how each is used.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcline::test {

struct SourceString {
    enum class Kind {
        Whole,
        Format,  ///< The first argument of a Message, or the first two of a plural.
        Part,    ///< Within a `concat`, or beside a +.
        Internal ///< Compared with something, or given to a function that takes ids.
    };
    std::string text;
    Kind kind = Kind::Whole;
    std::string plural{};
};

std::vector<SourceString> stringsIn(std::string_view source);

} // namespace arcline::test
