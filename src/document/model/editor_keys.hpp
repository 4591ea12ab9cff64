// The members of a document's "editor" object, where settings live that a game never meets.
#pragma once

#include "document/model/model.hpp"

namespace arcline::doc {

/// An absent value removes the member. The other members stay as they are.
void setEditorKey(Document& document, std::string_view key, Json value);

} // namespace arcline::doc
