// What each type of track states about itself, in its own file of this folder:
//   traitsOf  what it has
//   checkBody fails if its keys contradict each other; ranges are checked from `Fields`
//   addLinks  which of its stages read which tracks
//   homeOf    where it stands while it has no solution
// A type with a header of its own declares the four there.
#pragma once

#include "document/model/dependencies.hpp"

namespace arcline::doc {

Traits traitsOf(const Path& path, const Track& track);
Expected<void> checkBody(const Path& path, const Track& track);
void addLinks(const Path& path, Links& links);
Place homeOf(const Path& path);

Traits traitsOf(const Launch& launch, const Track& track);
Expected<void> checkBody(const Launch& launch, const Track& track);
void addLinks(const Launch& launch, Links& links);
Place homeOf(const Launch& launch);

Traits traitsOf(const Instance& instance, const Track& track);
Expected<void> checkBody(const Instance& instance, const Track& track);
void addLinks(const Instance& instance, Links& links);
Place homeOf(const Instance& instance);

Traits traitsOf(const Camera& camera, const Track& track);
Expected<void> checkBody(const Camera& camera, const Track& track);
void addLinks(const Camera& camera, Links& links);
Place homeOf(const Camera& camera);

Traits traitsOf(const Agent& agent, const Track& track);
Expected<void> checkBody(const Agent& agent, const Track& track);
void addLinks(const Agent& agent, Links& links);
Place homeOf(const Agent& agent);

Traits traitsOf(const Feed& feed, const Track& track);
Expected<void> checkBody(const Feed& feed, const Track& track);
void addLinks(const Feed& feed, Links& links);
Place homeOf(const Feed& feed);

} // namespace arcline::doc
