#include "base/file_limits.hpp"

#include "base/text.hpp"

namespace arcline {

std::string describeLargeFile() {
    return concat("the file is larger than ", largestFile / megabyte, " MB");
}

std::string describeDeepNesting() {
    return concat("lists and objects are nested more than ", deepestNesting, " deep");
}

std::string describeManyValues() {
    return concat("the file has more than ", mostValues, " values. Split it into several");
}

} // namespace arcline
