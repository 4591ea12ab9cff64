#include "base/file_limits.hpp"

#include "base/text.hpp"

namespace arcline {

Message describeLargeFile() {
    return Message("the file is larger than {0} MB", largestFile / megabyte);
}

Message describeDeepNesting() {
    return Message("lists and objects are nested more than {0} deep", deepestNesting);
}

Message describeManyValues() {
    return Message("the file has more than {0} values. Split it into several", mostValues);
}

} // namespace arcline
