// The three ways to time a path, and the changes from one to another.
#pragma once

#include "motion/path/path.hpp"

namespace arcline::editor {

enum class TimedBy {
    Times, ///< A duration or one speed, with arrivals and eases.
    Speeds,
    Drive,
};
TimedBy timedBy(const doc::Path& path);
/// Keeps the motion as nearly as the new way allows. A new drive gets limits that suit the path's size.
void setTimedBy(doc::Path& path, TimedBy way);
/// The same for a path's track, which may get points: a drive changes its speed between those that it has.
void setTrackTimedBy(doc::Track& track, TimedBy way);

/// Whether it is a custom ease with a handle below 0 or above 1, so that a path's `overshoot` matters.
bool isDrawnBeyondItsEnds(const doc::Ease& ease);

/// Both leave its waits alone.
void dropTimes(doc::Path& path);
void dropSpeeds(doc::Path& path);
/// Gives it a `speed`, and its points theirs where that does not say it all.
void convertToSpeeds(doc::Path& path);

/// Of a track from an open document. One whose speeds contradict each other is planned without them.
motion::Course courseOf(const doc::Track& track);
motion::Course courseOf(const doc::Path& path);
/// While it moves, so without its waits.
double meanSpeed(const motion::Course& course);
/// With which it leaves a point, or reaches the last.
double speedAtPoint(const motion::Course& course, std::size_t point);
/// The own speed that a point needs to become an end and be passed as it is now, if it needs one.
std::optional<double> speedAsAnEnd(const motion::Course& course, std::size_t point);

/// Its speeds and its drive, for a pass that takes `factor` times as long.
void stretchSpeeds(doc::Path& path, double factor);
/// Times two paths that are to be joined in one way, if either has speeds or a drive; false if neither has.
bool shareSpeeds(doc::Path& head, doc::Path& tail);

} // namespace arcline::editor
