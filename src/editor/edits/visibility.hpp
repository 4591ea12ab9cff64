#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

/// The key is left out where its type says the same.
inline void setVisible(doc::Track& track, doc::Visible visible) {
    track.visible = track.traits().visible == visible ? std::nullopt : std::optional(visible);
}

} // namespace arcline::editor
