#include "motion/scenery_hits.hpp"

#include "document/artwork.hpp"
#include "motion/launch.hpp"

#include <algorithm>

namespace arcline::motion {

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
        for (std::size_t copy = 0; motion->flown() && copy < motion->timing().copies; ++copy) {
            const Flown& flown = *motion->flown(copy);
            if (flown.stoppedBy != scenery.id) continue;
            // Left alone when it holds, so that the last digits do not change from one machine to the next.
            const doc::LaunchHit* saved = savedHit(scenery, track, copy);
            const bool holds =
                saved && std::abs(saved->time - flown.duration) < 1e-9 && isAt(*saved, flown.last);
            hits.push_back(holds ? *saved
                                 : doc::LaunchHit{track, static_cast<int>(copy), flown.duration, flown.last});
        }
    }
    return hits;
}

doc::Document documentToSave(const SolvedScene& scene, const std::filesystem::path& file) {
    // A launch that is tied to an agent is where it belongs only once that has been simulated.
    const auto awaitsSimulation = [](const auto& motion) { return motion->stale && motion->flown(); };
    if (!scene.document.scenery.empty() && std::ranges::any_of(scene.motions, awaitsSimulation))
        return documentToSave(build(scene.document, &scene), file);
    doc::Document document = scene.document;
    for (doc::Scenery& scenery : document.scenery)
        scenery.launchHits = hitsOn(scene, scenery);
    doc::rebaseArtwork(document, file);
    return document;
}

} // namespace arcline::motion
