// Making several tracks of one path, and one of several, with what refers to them.
#pragma once

#include "editor/session/session.hpp"

#include <string>
#include <vector>

namespace arcline::editor {

struct Split {
    std::vector<Id> parts;            ///< In order. The first is the track itself.
    std::vector<Message> leftOnFirst; ///< Tracks that watch it all the time, and so cannot be divided.
};
/// Cuts a path at these points, which rise, into parts that play one after another. The first cut of a closed
/// path only opens it there. Instances are cut with it; links, cameras and saved exports follow the parts.
Split split(doc::Document& document, Id id, std::vector<std::size_t> points);

/// Joins open paths into the first, each by the nearest pair of ends, or by ends that `selection` holds.
void join(doc::Document& document, std::vector<Id> paths, const Selection& selection);

} // namespace arcline::editor
