// Whether a motion rests or repeats, from how it is put together and never from samples of it.
#pragma once

#include "motion/core/motion.hpp"

namespace arcline::motion {

/// It is still before the scene time `from`, and from `until` on does the same every `period` seconds.
struct Rhythm {
    double from = infinity;
    double until = -infinity;
    double period = 0; ///< 0 if it is at rest by then; infinite if it never repeats.
    /// Its first pass may be turned otherwise than later ones, as when a lap begins with a wait.
    bool firstPassDiffers = false;

    bool isStill() const { return from > until; }
    /// Whether the position from `time` on comes again `seconds` later, for ever.
    bool repeatsEvery(double seconds, double time) const;
};

/// Of two things at once.
Rhythm combined(const Rhythm& a, const Rhythm& b);

/// Of a copy's clock alone.
Rhythm rhythmOf(const Timing& timing, std::size_t copy);
/// Of a copy's whole pose: its pass, its spin, and all that it rides on or looks at.
Rhythm rhythmOf(const Motion& motion, std::size_t copy = 0);
/// The same for a site, which needs the rotation only if it has a poser.
Rhythm rhythmOf(const Site& site, std::size_t copy = 0);
/// Of only what acts from outside its pass: its modifiers, and what it rides on or looks at by the scene's
/// time.
Rhythm rhythmOfLinks(const Site& site, std::size_t copy = 0);
/// The same for a track as a sequence plays it.
Rhythm rhythmOfLinksInStep(const Site& site);

/// Of only its modifiers and those of the tracks that it replays. Still if there are none.
Rhythm rhythmOfModifiers(const Motion& motion, std::size_t copy = 0);

/// A motion's copy 0 as a site, with its rotation.
inline Site siteOf(const Motion& motion) {
    return {Vec3(0), motion.trajectory, motion.poser};
}

} // namespace arcline::motion
