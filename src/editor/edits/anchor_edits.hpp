#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Of a screen frame of this size.
Vec3 cornerOf(const doc::Document& document, const Vec2& screen, doc::Corner corner);
/// Moves each pinned anchor that is not locked as far as its corner moves when the frame gets this size.
void movePinnedAnchors(doc::Document& document, const Vec2& before, const Vec2& after);

/// An instance of `rider` that `carrier` takes along, and that begins on it.
doc::Track makeRider(const motion::Motion& rider, const motion::Motion& carrier);

} // namespace arcline::editor
