#pragma once

#include "document/model/model.hpp"

#include <string>

namespace arcline::doc {

/// The document's file. Stable for version control: keys in a fixed order, one point a line, defaults left
/// out, and the shortest numbers that read back exactly.
std::string write(const Document& document);

} // namespace arcline::doc
