#pragma once

#include "curves/solid.hpp"
#include "motion/motion.hpp"

#include <unordered_map>

namespace arcline::motion {

/// A document with every track solved. Immutable, so any thread may read it.
struct SolvedScene {
    doc::Document document;
    std::vector<std::shared_ptr<const Motion>> motions; ///< In the order of the document's tracks.
    std::vector<curves::Solid> solids;                  ///< In the order of its obstacles.
    std::unordered_map<doc::Id, std::size_t> indices;

    /// Null if there is none.
    const Motion* find(doc::Id id) const;
    const Motion* find(std::string_view name) const;
    /// The first track whose keys contradict each other, or null.
    const Motion* firstInvalid() const;
    /// Where a place is at a scene time.
    Vec3 locate(const doc::Place& place, double time) const;
};

/// Pure: `previous` only saves work. A track that the change did not reach keeps its very Motion, so callers
/// can cache by that pointer. A track that fails gets a status and stops only those that depend on it.
SolvedScene build(const doc::Document& document, const SolvedScene* previous = nullptr);

/// A failed track's status as a sentence that names it.
std::string describeFailure(const Motion& motion);

} // namespace arcline::motion
