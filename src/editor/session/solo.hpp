// Solo shows some tracks alone by hiding the rest. Meanwhile the names of those that were hidden before are
// kept in the document, so that neither an undo nor a save loses them.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

bool isSoloing(const doc::Document& document);

// Each of these is one undo step.
/// Shows only the tracks among `items`.
void solo(Session& session, const std::vector<Id>& items);
/// Gives each track the visibility that it had before the solo.
void endSolo(Session& session);
/// Also ends a solo.
void showAll(Session& session);

/// Call when a track is renamed, or with no new name when it is deleted.
void renameInSolo(doc::Document& document, std::string_view name, std::string_view newName = {});

} // namespace arcline::editor
