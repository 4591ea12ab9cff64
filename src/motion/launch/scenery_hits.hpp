// How launches stop at meshes although this library reads none. The editor and the commands pass the meshes
// to `build` and save each hit in the document; a game has only those, and gets the same motion from them.
#pragma once

#include "motion/build/build.hpp"

#include <filesystem>

namespace arcline::motion {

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
    /// When a ball on that flight first hits the scenery, if it does.
    virtual std::optional<double> firstHit(const doc::Document& document, const doc::Scenery& scenery,
                                           const FlightPath& flightPath, double radius) const = 0;
};

/// Null if the row has none for that copy.
const doc::LaunchHit* savedHit(const doc::Scenery& scenery, doc::Id track, std::size_t copy);
/// Whether a flight that is there at the hit's time is the one for which the hit was saved.
bool isAt(const doc::LaunchHit& hit, const Vec3& position);
/// The launches that stop at this row, as the scene plays them. One with no solution keeps its saved hits.
std::vector<doc::LaunchHit> hitsOn(const SolvedScene& scene, const doc::Scenery& scenery);

/// A solved launch's status, once it is known whether it could hit a mesh that could not be loaded. A flight
/// that ends on its saved hit has not changed since it met the meshes; of any other nobody knows the end.
Status statusAmongScenery(const Motion& launch, const SolvedScene& scene);
/// The first launch that has no solution for that reason, or null.
const Motion* findLaunchWithoutScenery(const SolvedScene& scene);

/// The scene's document as it is written to that file: with its hits on scenery, and with references that
/// lead from that file's folder. With no file they are absolute.
doc::Document documentToSave(const SolvedScene& scene, const std::filesystem::path& file);

} // namespace arcline::motion
