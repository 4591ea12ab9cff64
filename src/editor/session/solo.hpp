// Solo shows some tracks and obstacles alone by hiding the rest. Meanwhile the names of those that were
// hidden before are kept in the document, so that neither an undo nor a save loses them.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

bool isSoloing(const doc::Document& document);
bool isHidden(const SolvedScene& scene, Id item);

// Each of these is one undo step.
void setHidden(Session& session, const std::vector<Id>& items, bool hidden);
/// Shows only `items`. If no obstacle is among them, the obstacles stay, as the scenery does.
void solo(Session& session, const std::vector<Id>& items);
/// Gives each item the visibility that it had before the solo.
void endSolo(Session& session);
/// Also ends a solo.
void showAll(Session& session);

/// Call when an item is renamed, or with no new name when it is deleted.
void renameInSolo(doc::Document& document, std::string_view name, std::string_view newName = {});

} // namespace arcline::editor
