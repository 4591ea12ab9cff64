#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Makes a launch come off a wall and end on another track, or with none on its own target. A throw is given
/// a target where it ends. If no aim does that yet, the launch has no solution until one does.
bool bankOnto(Session& session, Id launch, Id place = Id::None);
/// The same, onto an anchor that it adds where the launch's target is.
bool bankOntoNewAnchor(Session& session, Id launch);

/// Whether it is a banked launch with no solution, which no other figure is known to mend.
bool lacksWall(const motion::Motion& motion);
/// Adds a wall off which that launch can be banked.
bool addBankWall(Session& session, Id launch);

} // namespace arcline::editor
