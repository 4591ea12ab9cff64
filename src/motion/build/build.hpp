#pragma once

#include "curves/solid.hpp"
#include "motion/core/motion.hpp"

#include <atomic>
#include <unordered_map>

namespace arcline::doc {
class Dependencies;
}

namespace arcline::motion {

class SceneryMeshes;

/// A document with every track solved. Immutable, so any thread may read it.
struct SolvedScene {
    doc::Document document; ///< With each tied point and start at the position that its tie gives it.
    std::vector<std::shared_ptr<const Motion>> motions; ///< In the order of the document's tracks.
    std::vector<curves::Solid> solids;                  ///< In the order of its obstacles.
    std::shared_ptr<const SceneryMeshes> meshes; ///< Null when no scenery has been loaded, as in a game.

    bool stale = false;                                      ///< Some motion is.
    std::shared_ptr<const doc::Dependencies> dependencies{}; ///< Scenes share it while no link changes.

    /// Among the tracks; none if it is not one.
    std::optional<std::size_t> findIndex(doc::Id id) const;
    /// It must be a track.
    std::size_t indexOf(doc::Id id) const;
    /// Null if there is none.
    const Motion* find(doc::Id id) const;
    const Motion* find(std::string_view name) const;
    /// The first track whose keys contradict each other, or null.
    const Motion* firstInvalid() const;
    /// Where a place is at a scene time.
    Vec3 locate(const doc::Place& place, double time) const;
};

struct BuildOptions {
    /// Without it, an agent or a camera that would have to be stepped again keeps the movement that it has in
    /// `previous`, or stands still, and is marked stale. All else, and every check of validity, is done as
    /// usual.
    bool simulate = true;
    /// Once this is set the build ends soon, with a stale scene.
    const std::atomic<bool>* stop = nullptr;
    /// Is raised from 0 to 1 as the simulations go.
    std::atomic<double>* progress = nullptr;
    /// The scenery that launches stop at. Null stands for that of `previous`.
    std::shared_ptr<const SceneryMeshes> meshes{};
};

/// Pure: but for its meshes, `previous` only saves work. A track that the change did not reach keeps its very
/// Motion, so callers can cache by that pointer. A track that fails gets a status and stops only those that
/// depend on it.
SolvedScene build(const doc::Document& document, const SolvedScene* previous = nullptr,
                  const BuildOptions& options = {});

/// A failed track's status as a sentence that names it.
Message describeFailure(const Motion& motion);

} // namespace arcline::motion
