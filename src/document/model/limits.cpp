#include "document/model/limits.hpp"

#include "base/text.hpp"

namespace arcline::doc {

std::string describeManyPoints() {
    return concat("the document has more than ", mostPoints,
                  " points and fixes. Simplify its paths, or split it into several");
}

} // namespace arcline::doc
