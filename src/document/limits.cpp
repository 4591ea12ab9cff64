#include "document/limits.hpp"

#include "document/text.hpp"

namespace arcline::doc {

std::string describeLargeFile() {
    return concat("the file is larger than ", largestFile / megabyte, " MB");
}

std::string describeDeepNesting() {
    return concat("lists and objects are nested more than ", deepestNesting, " deep");
}

std::string describeManyValues() {
    return concat("the file has more than ", mostValues, " values. Split it into several");
}

std::string describeManyPoints() {
    return concat("the document has more than ", mostPoints,
                  " points and fixes. Simplify its paths, or split it into several");
}

} // namespace arcline::doc
