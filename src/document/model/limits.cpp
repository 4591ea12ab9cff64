#include "document/model/limits.hpp"

#include "base/text.hpp"

namespace arcline::doc {

Message describeManyPoints() {
    return Message(
        "the document has more than {0} points and fixes. Simplify its paths, or split it into several",
        mostPoints);
}

Message describeManyShots(double shots) {
    return Message("it would fire {0} shots, and a track can have at most {1} copies. Fire fewer", shots,
                   mostCopies);
}

} // namespace arcline::doc
