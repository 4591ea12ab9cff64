// JSON Schemas (draft 7) of the two formats, for text editors and for other programs' tests.
#pragma once

#include "base/json.hpp"

namespace arcline::exchange {

/// From the declarations in document/fields/fields.hpp. It judges each key alone and the simplest rules
/// between keys, and allows unknown keys as the reader does.
Json documentSchema();
Json clipSchema();

} // namespace arcline::exchange
