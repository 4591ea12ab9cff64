#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

/// Gives the parts of a document that was just read the ids of their counterparts in `earlier`, so that the
/// selection and the caches carry over. Tracks and obstacles pair up by name, scenery by file, and points by
/// where they are.
doc::Document withIdsOf(const doc::Document& earlier, doc::Document read);

} // namespace arcline::editor
