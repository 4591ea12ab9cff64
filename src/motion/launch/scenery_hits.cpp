#include "motion/launch/scenery_hits.hpp"

#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "motion/build/open.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/launch/launch.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

constexpr const char* sceneryLacking = "where it stops is not known without its scenery. {0}";

bool isAt(const doc::LaunchHit& hit, const Vec3& position) {
    return glm::distance(hit.position, position) <= 1e-5 + 1e-8 * glm::length(position);
}

// Of a launch or an emitter.
std::vector<doc::LaunchHit> playedHits(const Motion& launch, std::size_t copy, const doc::Scenery& scenery) {
    if (const EmitterTrajectory* emitter = launch.emitter()) {
        if (emitter->stopOf(copy).by != scenery.id) return {};
        return {{launch.track->id, static_cast<int>(copy), emitter->pattern().shots[copy].life,
                 emitter->stopOf(copy).place}};
    }
    if (!launch.flightPath()) return {};
    const FlightPath& flightPath = *launch.flightPath(copy);
    std::vector<doc::LaunchHit> hits;
    // Also for a mesh that it does not touch, which may be why it takes this way.
    if (flightPath.goal && scenery.solid && doc::isMeshFile(doc::pathOf(scenery)))
        hits.push_back({launch.track->id, static_cast<int>(copy), 0, flightPath.flight.from, std::nullopt,
                        flightPath.duration, flightPath.flight.to});
    for (const FlightPath::Contact& contact : flightPath.contacts) {
        if (contact.with == scenery.id)
            hits.push_back(
                {launch.track->id, static_cast<int>(copy), contact.time, contact.position, contact.normal});
    }
    if (!hits.empty() && hits[0].normal && copy == 0 && launch.track->end)
        hits[0].duration = flightPath.duration;
    return hits;
}

bool areSameHits(std::span<const doc::LaunchHit> saved, std::span<const doc::LaunchHit> played) {
    return std::ranges::equal(saved, played, [](const doc::LaunchHit& a, const doc::LaunchHit& b) {
        return std::abs(a.time - b.time) < 1e-9 && isAt(a, b.position) &&
               glm::distance(a.normal.value_or(Vec3(0)), b.normal.value_or(Vec3(0))) < 1e-9 &&
               glm::distance(a.aim.value_or(Vec3(0)), b.aim.value_or(Vec3(0))) < 1e-9 &&
               std::abs(a.duration.value_or(0) - b.duration.value_or(0)) < 1e-9;
    });
}

bool meetsItsSavedHits(const Motion& launch, std::size_t copy, const doc::Scenery& scenery) {
    const std::span<const doc::LaunchHit> saved = savedHits(scenery, launch.track->id, copy);
    return !saved.empty() && areSameHits(saved, playedHits(launch, copy, scenery));
}

} // namespace

std::optional<double> SceneryMeshes::firstHit(const doc::Document& document, const doc::Scenery& scenery,
                                              const FlightPath& flightPath, double radius) const {
    const std::unique_ptr<const ScenerySurface> surface = surfaceOf(document, scenery);
    return surface ? surface->firstTouch(flightPath, {.radius = radius, .within = flightPath.duration})
                   : std::nullopt;
}

std::span<const doc::LaunchHit> savedHits(const doc::Scenery& scenery, doc::Id track, std::size_t copy) {
    const auto key = [](const doc::LaunchHit& hit) {
        return std::pair(hit.track, static_cast<std::size_t>(hit.copy));
    };
    // The reader sorts them, so that a volley of thousands finds its own at once.
    const std::span<const doc::LaunchHit> all = scenery.launchHits;
    const auto first = std::ranges::lower_bound(all, std::pair(track, copy), {}, key);
    return {first, std::ranges::upper_bound(all, std::pair(track, copy), {}, key)};
}

const doc::LaunchHit* savedHitAfter(std::span<const doc::LaunchHit> hits, const FlightPath& flightPath,
                                    double time) {
    const auto next = std::ranges::find_if(hits, [&](const doc::LaunchHit& hit) { return hit.time > time; });
    const bool holds = next != hits.end() && next->time <= flightPath.duration + 1e-9 &&
                       isAt(*next, flightPath.position(next->time));
    return holds ? &*next : nullptr;
}

std::vector<doc::LaunchHit> hitsOn(const SolvedScene& scene, const doc::Scenery& scenery) {
    std::vector<doc::LaunchHit> hits;
    for (const auto& motion : scene.motions) {
        const doc::Id track = motion->track->id;
        if (!motion->status.solved()) {
            const auto saved =
                std::ranges::equal_range(scenery.launchHits, track, {}, &doc::LaunchHit::track);
            hits.insert(hits.end(), saved.begin(), saved.end());
            continue;
        }
        for (std::size_t copy = 0; motion->track->traits().meetsScenery && copy < motion->timing().copies;
             ++copy) {
            const std::vector<doc::LaunchHit> played = playedHits(*motion, copy, scenery);
            const std::span<const doc::LaunchHit> saved = savedHits(scenery, track, copy);
            // Left alone when they hold, so that the last digits do not change from one machine to the next.
            const std::span<const doc::LaunchHit> kept =
                areSameHits(saved, played) ? saved : std::span(played);
            hits.insert(hits.end(), kept.begin(), kept.end());
        }
    }
    return hits;
}

Status statusAmongScenery(const Motion& launch, const SolvedScene& scene) {
    if (!scene.meshes || !launch.track->traits().meetsScenery) return launch.status;
    const std::vector<doc::Scenery>& rows = scene.document.scenery;
    const auto lacking = std::ranges::find_if(
        rows, [&](const doc::Scenery& row) { return row.solid && !scene.meshes->problemWith(row).empty(); });
    for (std::size_t copy = 0; lacking != rows.end() && copy < launch.timing().copies; ++copy) {
        if (std::ranges::any_of(
                rows, [&](const doc::Scenery& row) { return meetsItsSavedHits(launch, copy, row); }))
            continue;
        return {Status::Kind::Unsolvable,
                Message(sceneryLacking, scene.meshes->problemWith(*lacking).asClause())};
    }
    return launch.status;
}

const Motion* findLaunchWithoutScenery(const SolvedScene& scene) {
    const auto found = std::ranges::find_if(
        scene.motions, [](const auto& motion) { return motion->status.reason.hasFormat(sceneryLacking); });
    return found == scene.motions.end() ? nullptr : found->get();
}

doc::Document documentToSave(const SolvedScene& scene, const std::filesystem::path& file) {
    // The file plays the parameters' own values, so the hits must be theirs.
    if (!scene.document.scenery.empty() && scene.document.tuning != doc::Tuning{}) {
        if (const Expected<SolvedScene> plain = retuned(scene, {})) return documentToSave(*plain, file);
    }
    // A launch that is tied to an agent is where it belongs only once that has been simulated.
    const auto awaitsSimulation = [](const auto& motion) {
        return motion->stale && (motion->flightPath() || motion->emitter());
    };
    if (!scene.document.scenery.empty() && std::ranges::any_of(scene.motions, awaitsSimulation))
        return documentToSave(build(scene.document, &scene), file);
    doc::Document document = scene.document;
    for (doc::Scenery& scenery : document.scenery)
        scenery.launchHits = hitsOn(scene, scenery);
    doc::rebaseArtwork(document, file);
    return document;
}

} // namespace arcline::motion
