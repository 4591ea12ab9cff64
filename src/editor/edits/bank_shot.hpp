#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Aims a launch that rebounds so that it comes off a wall and ends on another track's place. Of the aims
/// that do, it takes the nearest to the present one. False, with the reason in the session, if none is found.
bool bankOnto(Session& session, Id launch, Id place);

} // namespace arcline::editor
