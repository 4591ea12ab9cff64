#pragma once

#include "editor/session/session.hpp"
#include "export/bake/motion_span.hpp"

namespace arcline::editor {

using TimeRange = clip::TimeRange;

/// From 0, or the earliest start, to when every track has shown all of its motion once.
TimeRange spanOf(const SolvedScene& scene);

/// The preview's clock.
struct Playback {
    double time = 0;
    bool playing = false;
    bool looping = true;
    bool endless = false; ///< Runs on past the end, while recording.
    double speed = 1;
    std::optional<TimeRange> range{}; ///< Plays only this, instead of the whole scene.

    void advance(double seconds, const SolvedScene& scene);
    void toggle(const SolvedScene& scene);
    /// Pauses, and moves by whole frames from the nearest one.
    void step(int frames, double fps);
};

} // namespace arcline::editor
