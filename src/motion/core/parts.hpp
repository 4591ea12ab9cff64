// A solved motion taken apart: what depends only on the place in its pass, and what is done to that.
#pragma once

#include "motion/core/facing.hpp"
#include "motion/finish/channel_poser.hpp"
#include "motion/instance/instance.hpp"

namespace arcline::motion {

class ModifiedTrajectory;
class SequenceTrajectory;

/// Turns a time of the outermost track into one that is used further in.
struct TimeMap {
    double delay = 0;
    double rate = 1;

    double of(double time) const { return delay + rate * time; }
};

/// When another track is read.
struct Reading : TimeMap {
    /// Inside a reversed instance the scene time is made from the seconds into the pass.
    bool byPass = false;
};

struct Parts {
    struct Level {
        const InstanceTrajectory* instance;
        Reading carrier;
    };
    std::vector<Level> levels; ///< The instances around the core, innermost first.

    struct Modifiers {
        std::shared_ptr<const ModifiedTrajectory> trajectory;
        std::size_t outside; ///< How many of the levels lie around them.
        Reading frame;
        double rate; ///< Of their seconds, for each second of the outermost track.
    };
    std::vector<Modifiers> modifiers{}; ///< Of the core and of the instances, innermost first.

    std::shared_ptr<const Trajectory> core;
    std::shared_ptr<const Poser> poser; ///< The core's; null if none was given.
    bool reversed = false;              ///< The core's pass is played backwards.
    Reading target;                     ///< Of what the core looks at.
    TimeMap elapsed;                    ///< The seconds for which the core has spun.

    /// What channels and a lens do to the whole, after all else; or null.
    std::shared_ptr<const ChannelPoser> acting{};

    /// Null if the core has none, or without a poser.
    const Facing* facing() const { return poser ? poser->facing() : nullptr; }
    /// Euler degrees for each second of the outermost track.
    Vec3 spin() const { return facing() ? facing()->activeSpin() * elapsed.rate : Vec3(0); }
    /// Null unless the core is one.
    const SequenceTrajectory* sequence() const;
    /// The track that a play of that sequence shows.
    Site siteOfPlay(std::size_t play) const;
};

/// Of one copy of a site's track. Without a poser only the position counts. `inStep` is for a track as
/// a sequence plays it, where all links are read at the sequence's scene time.
Parts takeApart(const Site& site, std::size_t copy = 0, bool inStep = false);

} // namespace arcline::motion
