#include "checks/scenery.hpp"

#include "artwork/library.hpp"
#include "base/text.hpp"
#include "checks/mesh_contact.hpp"
#include "document/model/origin.hpp"
#include "motion/launch/launch.hpp"

#include <set>

namespace arcline::checks {

using scenery::Library;

namespace {

bool isImportedWith(const doc::Track& track, const doc::Scenery& row) {
    const auto nameIn = [](std::string_view file) { return file.substr(file.rfind('/') + 1); };
    return nameIn(doc::originOf(track)["file"].text) == nameIn(row.file);
}

} // namespace

void checkMeshCollisions(const motion::SolvedScene& scene, const motion::Motion& motion,
                         const std::atomic<bool>* stop, std::vector<Finding>& findings) {
    if (!motion.track->traits().hasObject) return;
    struct Solid {
        scenery::Placed mesh;
        std::string name;
        Tally tally{};
    };
    std::vector<Solid> solids;
    for (const doc::Scenery& row : scene.document.scenery) {
        const auto mesh = row.solid ? Library::of(scene).place(scene.document, row) : std::nullopt;
        if (!mesh || mesh->asset()->isImage()) continue;
        // A moving node's own mesh stands in that scenery, where its track would always hit it.
        solids.push_back(
            {isImportedWith(*motion.track, row) ? mesh->withoutAnimated() : *mesh, scenery::nameOf(row)});
    }
    for (std::size_t copy = 0; !solids.empty() && copy < motion.timing().copies && !stopped(stop); ++copy) {
        const std::vector<Hop> way =
            sweep(motion, copy, cutsWhileShown(scene, motion, copy, Aspect::Position), meshSkin / 10, stop);
        for (Solid& solid : solids)
            solid.tally.add(copy, meshOverlaps(way, solid.mesh, motion.track->bodyRadius(), stop));
    }
    for (const Solid& solid : solids) {
        solid.tally.report(
            motion, Finding::Kind::Collision, solid.name,
            [&](const Stretch& stretch) {
                return Message("hits {0} {1}", inQuotes(solid.name), describeTimes(stretch));
            },
            motion.flightPath() ? "Change its arc, or let it stop at obstacles"
                                : "Move the track clear of the scenery",
            findings);
    }
}

std::vector<Finding> checkSceneryFiles(const motion::SolvedScene& scene) {
    std::vector<Finding> findings;
    std::set<const Library::Entry*> reported;
    const auto check = [&](const doc::Artwork& artwork, doc::Id owner, const Message& what) {
        const Library::Entry* entry = Library::of(scene).find(artwork);
        if (entry && !entry->asset && reported.insert(entry).second)
            findings.push_back({.kind = Finding::Kind::Scenery,
                                .track = owner,
                                .other = artwork.file,
                                .message = Message("{0} is left out. {1}", what, entry->problem)});
    };
    for (const doc::Scenery& row : scene.document.scenery)
        check(row, row.id, "scenery");
    for (const auto& track : scene.document.tracks) {
        if (track->standIn)
            check(*track->standIn, track->id, Message("the stand-in of {0}", inQuotes(track->name)));
    }
    return findings;
}

std::vector<Finding> checkSavedHits(const motion::SolvedScene& scene) {
    if (!scenery::stopsLaunches(scene.document)) return {};
    const motion::SolvedScene inGame = motion::build(scene.document);
    std::vector<Finding> findings;
    for (const auto& motion : scene.motions) {
        const doc::Launch* launch = motion->track->as<doc::Launch>();
        const motion::Motion& played = *inGame.find(motion->track->id);
        if (!launch || !launch->meetsSolids() || !motion->flightPath()) continue;
        for (std::size_t copy = 0; copy < motion->timing().copies; ++copy) {
            if (played.flightPath() &&
                glm::distance(played.flightPath(copy)->last, motion->flightPath(copy)->last) < 1e-4 &&
                std::abs(played.flightPath(copy)->duration - motion->flightPath(copy)->duration) < 1e-6)
                continue;
            findings.push_back(
                {.kind = Finding::Kind::Scenery,
                 .track = motion->track->id,
                 .copy = copy,
                 .message = Message(
                     "the saved hit on scenery of {0} is out of date, so a game that loads this file would "
                     "stop it elsewhere. Save it in the editor, or run \"arcline format\" on it.",
                     subjectOf(*motion, copy))});
            break;
        }
    }
    return findings;
}

} // namespace arcline::checks
