#pragma once

#include "editor/playtest/threat.hpp"

namespace arcline::editor {

/// What happened in a playtest.
struct Run {
    struct Frame {
        double time = 0;
        Vec3 position{0};
        std::size_t inFlight = 0;
    };

    Hero hero;
    double pixel = 0; ///< The length of one, at the hero.
    std::vector<Id> threats{};
    std::vector<Frame> frames{}; ///< Never empty.
    std::vector<HeroHit> hits{};
    std::size_t mostInFlight = 0;

    double seconds() const { return frames.back().time - frames.front().time; }
};

/// A path that is within a pixel of the run at every time, in few points.
doc::Path pathOf(const Run& run);

/// Adds the run as a track that takes the hero's place for all that went for it, or with `replace`, makes it
/// the hero's own motion. Gives that track.
Id keepRun(doc::Document& document, const Run& run, bool replace);

} // namespace arcline::editor
