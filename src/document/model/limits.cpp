#include "document/model/limits.hpp"

#include "base/text.hpp"

namespace arcline::doc {

Message describeManyPoints() {
    return Message(
        "the document has more than {0} points and fixes. Simplify its paths, or split it into several",
        mostPoints);
}

} // namespace arcline::doc
