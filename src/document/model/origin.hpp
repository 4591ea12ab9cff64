// Where an imported track came from, so that importing that file again can update it. The file lists this by
// track name under "editor", where games never meet it. In memory it rides among the track's extras, and so
// follows a new name, a copy and an undo.
#pragma once

#include "document/model/model.hpp"

namespace arcline::doc {

/// Absent for a track that was not imported.
const Json& originOf(const Track& track);
/// An absent one removes it.
void setOrigin(Track& track, Json origin);

/// From `editor.origins` to the tracks, after reading. An entry that names no track is dropped.
void takeOrigins(Document& document);
/// The way back, before writing.
void listOrigins(Document& document);

} // namespace arcline::doc
