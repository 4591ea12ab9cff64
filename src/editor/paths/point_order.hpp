// Operations on the order of a path's points. They carry its timing along: waits, arrivals, eases and
// markers.
#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

/// Of one pass of a valid path.
double durationOf(const doc::Track& track);

/// The same ease played from its end.
doc::Ease backwards(doc::Ease ease);

/// Makes it play backwards. A closed path keeps its first point, and the wait there.
void reverse(doc::Track& track);
/// Makes a closed path begin at another of its points.
void startAt(doc::Track& track, std::size_t point);
/// Opens a closed path without losing a segment: it ends on a copy of its first point.
void unroll(doc::Track& track);
/// Opens a closed path by dropping its last segment, unless a marker is on that: it is then unrolled, and
/// this is true.
bool openUp(doc::Track& track);
/// Closes a path. A last point that lies on the first merges with it.
void closeUp(doc::Track& track);

/// The part of an open path between two of its points, with the time and the markers that fall to it.
/// A wait or a marker on a cut goes to the part that begins there.
doc::Track partOf(const doc::Track& track, std::size_t from, std::size_t to);

struct Joint {
    double headEnds; ///< Parameters of the joined path.
    double tailBegins;
};
/// Goes on along another open path, by a new segment if their ends are apart. Marker names must differ.
Joint append(doc::Track& head, doc::Track tail);

} // namespace arcline::editor
