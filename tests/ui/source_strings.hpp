// Finds the string literals of C++ source, and puts the messages that `concat` composes together again.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcline::test {

struct SourceString {
    enum class Kind {
        Whole,
        Composed, ///< The arguments of a `concat`, with {} for each that is not a literal.
        Part,     ///< Somewhere within such an argument, or beside a +.
        Internal  ///< Compared with something, or given to a function that takes ids.
    };
    std::string text;
    Kind kind = Kind::Whole;
    std::size_t offset = 0;
};

std::vector<SourceString> stringsIn(std::string_view source);

} // namespace arcline::test
