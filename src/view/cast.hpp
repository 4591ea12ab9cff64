#pragma once

#include "editor/editor.hpp"

namespace arcline::view {

/// One object that is to be seen at the playhead.
struct Actor {
    const motion::Motion* motion;
    std::size_t copy;
    Pose pose;
};

/// The scene has so many tracks that only the selected ones get a shadow.
inline bool isCrowded(const editor::Editor& editor) {
    return editor.session.document().tracks.size() > 300;
}

/// No more than `most`, for drawing that costs much for each. Where there are more, the selected tracks' come
/// first, and then one for each track.
std::vector<Actor> castOf(const editor::Editor& editor, std::size_t most,
                          const std::function<bool(const motion::Motion&)>& wanted = nullptr);

} // namespace arcline::view
