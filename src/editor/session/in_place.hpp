// Editing a part where one step of a sequence plays it.
#pragma once

#include "motion/build/build.hpp"

namespace arcline::editor {

/// One play of a sequence.
struct PlayOf {
    doc::Id sequence = doc::Id::None;
    std::size_t play = 0;
};

/// A track that the viewport shows, picks and drags somewhere else than it is.
struct InPlace {
    doc::Id track = doc::Id::None; ///< None while there is no such track.
    motion::Placement placement{};

    /// Nothing if the play is a wait, or is no longer there.
    static InPlace of(const motion::SolvedScene& scene, const PlayOf& play);
    /// What is done to any track.
    motion::Placement on(doc::Id other) const { return other == track ? placement : motion::Placement{}; }
    bool operator==(const InPlace&) const = default;
};

} // namespace arcline::editor
