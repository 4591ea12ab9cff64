// The way of a document's shots: one pass of the track `of`, or a straight line, with the emitter's
// modifiers.
#pragma once

#include "motion/emitter/pattern.hpp"

namespace arcline::motion {

/// What one shot plays at a speed of 1.
struct Played {
    Site site;          ///< With its poser.
    double seconds = 0; ///< There and back for a ping-pong.
    Vec3 shift{0};      ///< From where the track begins to the ring.

    static Played of(const doc::Emitter& emitter, const Motion* part, bool flat);
    /// Of the track, for that of a shot that plays `speed` times as fast.
    Moment wound(const Moment& moment, double speed) const;
    Vec3 place(double time) const { return site.trajectory->place(wound({.time = time}, 1)) + shift; }
    /// From 0 to its end, when it is played that many times as fast.
    std::vector<double> breaks(double speed = 1) const;
};

/// The pattern has its shots and bursts, and that timing. Also gives each shot its shape.
void addWay(Pattern& pattern, const Timing& timing, const Played& played, const doc::Track& track, bool flat);

/// Those of the played track, by each shot's own clock. Null stays null.
std::shared_ptr<const Channels> channelsOfShots(const Played& played, std::shared_ptr<const Channels> theirs,
                                                std::shared_ptr<const CopyLayout> shots);

} // namespace arcline::motion
