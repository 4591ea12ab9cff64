// How launches meet meshes although this library reads none. The editor and the commands pass the meshes
// to `build` and save each hit in the document; a game has only those, and gets the same motion from them.
#pragma once

#include "motion/build/build.hpp"

#include <filesystem>

namespace arcline::motion {

/// A mesh where a row of the scenery puts it.
class ScenerySurface {
public:
    struct Sweep {
        double radius = 0;
        double core = 0;   ///< The radius that counts until the whole ball has got clear of the mesh.
        double since = 0;  ///< Where the search begins.
        double within = 0; ///< The seconds that it has to get clear.
    };
    ScenerySurface() = default;
    ScenerySurface(const ScenerySurface&) = delete;
    ScenerySurface& operator=(const ScenerySurface&) = delete;
    virtual ~ScenerySurface() = default;

    virtual std::optional<double> firstTouch(const FlightPath& flightPath, const Sweep& sweep) const = 0;
    /// Out of the nearest face, towards the point.
    virtual Vec3 normalNear(const Vec3& point) const = 0;
};

class SceneryMeshes {
public:
    SceneryMeshes() = default;
    SceneryMeshes(const SceneryMeshes&) = delete;
    SceneryMeshes& operator=(const SceneryMeshes&) = delete;
    virtual ~SceneryMeshes() = default;

    /// False while its file is missing, faulty or still loading. The row's saved hits then serve.
    virtual bool has(const doc::Scenery& scenery) const = 0;
    /// Why a mesh could not be loaded. Empty if it was, if it is still loading, and for an image.
    virtual Message problemWith(const doc::Scenery& scenery) const = 0;
    /// Null unless it is a mesh that has been loaded.
    virtual std::unique_ptr<const ScenerySurface> surfaceOf(const doc::Document& document,
                                                            const doc::Scenery& scenery) const = 0;
    /// When a ball on that flight first hits the scenery, if it does.
    std::optional<double> firstHit(const doc::Document& document, const doc::Scenery& scenery,
                                   const FlightPath& flightPath, double radius) const;
};

/// The row's, for one copy, in the order of their times.
std::span<const doc::LaunchHit> savedHits(const doc::Scenery& scenery, doc::Id track, std::size_t copy);
/// The next of them after a time, if the flight is there then, and so is the one for which it was saved.
const doc::LaunchHit* savedHitAfter(std::span<const doc::LaunchHit> hits, const FlightPath& flightPath,
                                    double time);
/// The hits of launches on this row, as the scene plays them. One with no solution keeps its saved hits.
std::vector<doc::LaunchHit> hitsOn(const SolvedScene& scene, const doc::Scenery& scenery);

/// A solved launch's status, once it is known whether it could hit a mesh that could not be loaded. A flight
/// that meets its saved hits has not changed since it met the meshes; of any other nobody knows the end.
Status statusAmongScenery(const Motion& launch, const SolvedScene& scene);
/// The first launch that has no solution for that reason, or null.
const Motion* findLaunchWithoutScenery(const SolvedScene& scene);

/// The scene's document as it is written to that file: with its hits on scenery, and with references that
/// lead from that file's folder. With no file they are absolute.
doc::Document documentToSave(const SolvedScene& scene, const std::filesystem::path& file);

} // namespace arcline::motion
