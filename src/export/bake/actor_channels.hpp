// A track's lens and channels as keys for an engine's animation.
#pragma once

#include "export/axes.hpp"
#include "export/bake/motion_span.hpp"

namespace arcline::exchange {

struct ActorLens {
    /// When it turns orthographic, perspective again, and so on. It is perspective before the first.
    std::vector<double> orthographic{};
    clip::Channel fov{};  ///< Empty if it is never perspective.
    clip::Channel size{}; ///< Empty if it is never orthographic.
    clip::Channel aspect{};

    bool beginsOrthographic() const { return !orthographic.empty() && orthographic.front() == 0; }
};

/// Fits a signal within a tolerance.
using KeysOf = std::function<clip::Channel(const clip::Signal&, double tolerance)>;

/// Of a camera. The times of `orthographic` are the span's.
ActorLens bakeLens(const clip::MotionSpan& span, const Axes& axes, double tolerance, const KeysOf& keysOf);

/// All but those that the pose or the lens shows already.
std::vector<clip::CustomChannel> bakeChannels(const clip::MotionSpan& span, double tolerance,
                                              const KeysOf& keysOf);

/// Whether any two keys differ.
bool changes(const clip::Channel& keys);

} // namespace arcline::exchange
