// Agents that read each other are stepped together. To the order of solving, each such group is one task.
#pragma once

#include "document/model/dependencies.hpp"

namespace arcline::doc {

/// What each task needs, by its number.
using Needs = std::vector<std::vector<Task>>;

/// Whether the track is an agent that keeps its distance from the others.
bool separates(const Track& track);

/// Rewrites `needs` so that the Position of each group's first agent needs all that the group does, and the
/// other members' need that. An agent that separates reads every agent whose round is not after its own,
/// and none if there are no `rounds`. Gives, by track, the members of the group that it leads.
std::vector<std::vector<std::size_t>> groupAgents(const Document& document,
                                                  const std::vector<std::size_t>& rounds, Needs& needs);

/// By track: the round in which an agent can first be stepped. It is one later than that of any agent which
/// it waits for through a track of another type.
std::vector<std::size_t> roundsOf(const Document& document, const std::vector<Task>& order,
                                  const Needs& needs);

} // namespace arcline::doc
