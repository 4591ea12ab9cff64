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

// Of a launch or an emitter, if that copy stops at this row.
std::optional<doc::LaunchHit> endOn(const Motion& motion, std::size_t copy, const doc::Scenery& scenery) {
    const doc::Id track = motion.track->id;
    if (const FlightPath* flightPath = motion.flightPath(copy);
        flightPath && flightPath->stoppedBy == scenery.id)
        return doc::LaunchHit{track, static_cast<int>(copy), flightPath->duration, flightPath->last};
    const EmitterTrajectory* emitter = motion.emitter();
    if (!emitter || emitter->stopOf(copy).by != scenery.id) return std::nullopt;
    return doc::LaunchHit{track, static_cast<int>(copy), emitter->pattern().shots[copy].life,
                          emitter->stopOf(copy).place};
}

const doc::LaunchHit* savedEndOf(const Motion& launch, std::size_t copy, const doc::Scenery& scenery) {
    const std::optional<doc::LaunchHit> end = endOn(launch, copy, scenery);
    const doc::LaunchHit* saved = savedHit(scenery, launch.track->id, copy);
    const bool holds =
        saved && end && std::abs(saved->time - end->time) < 1e-9 && isAt(*saved, end->position);
    return holds ? saved : nullptr;
}

} // namespace

const doc::LaunchHit* savedHit(const doc::Scenery& scenery, doc::Id track, std::size_t copy) {
    const auto key = [](const doc::LaunchHit& hit) {
        return std::pair(hit.track, static_cast<std::size_t>(hit.copy));
    };
    // The reader sorts them, so that a volley of thousands finds its own at once.
    const auto found = std::ranges::lower_bound(scenery.launchHits, std::pair(track, copy), {}, key);
    return found != scenery.launchHits.end() && key(*found) == std::pair(track, copy) ? &*found : nullptr;
}

bool isAt(const doc::LaunchHit& hit, const Vec3& position) {
    return glm::distance(hit.position, position) <= 1e-5 + 1e-8 * glm::length(position);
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
            const std::optional<doc::LaunchHit> end = endOn(*motion, copy, scenery);
            if (!end) continue;
            // Left alone when it holds, so that the last digits do not change from one machine to the next.
            const doc::LaunchHit* saved = savedEndOf(*motion, copy, scenery);
            hits.push_back(saved ? *saved : *end);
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
                rows, [&](const doc::Scenery& row) { return savedEndOf(launch, copy, row) != nullptr; }))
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
