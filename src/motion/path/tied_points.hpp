// Puts a path's tied points where their anchors and tracks are.
#pragma once

#include "motion/build/drafts.hpp"

namespace arcline::motion {

/// Where a point is decides when it is reached, and that where a moving track is then. So the time at which
/// each tie is read is a fixed point, found by iteration. Anchors need one round.
class TiedPoints {
public:
    /// Moves the points of the motion's track, reading every tie at the track's own time.
    TiedPoints(Motion& motion, const Drafts& drafts);

    /// The furthest that a point is from its tie when the course, begun at `start`, reaches it.
    double miss(const Course& course, double start) const;
    /// Reads the ties nearer to those times, and moves the points.
    void approach(const Course& course, double start);

private:
    struct Reading {
        std::size_t point;
        Site site;
        double time;
        double gap = 0;    ///< From `time` to the arrival, in the last round.
        double weight = 1; ///< The share of the gap that is closed. It halves when the rounds swing.
    };

    void movePoints();

    Motion& motion_;
    std::vector<Reading> readings_;
};

} // namespace arcline::motion
