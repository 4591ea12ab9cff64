#include "editor/session/rebuild.hpp"

#include "document/fields/links.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

constexpr std::size_t mostSolvedAlone = 16;

bool isLonePath(const doc::Track& track) {
    return track.as<doc::Path>() && !doc::anyLink(track, [](doc::Id /*other*/) { return true; });
}

bool haveSameSetting(const doc::Document& a, const doc::Document& b) {
    return a.tracks.size() == b.tracks.size() && a.plane == b.plane && a.handedness == b.handedness &&
           a.gravity() == b.gravity() && a.obstacles == b.obstacles && a.scenery == b.scenery;
}

// The changed tracks, if they can make no difference to another, nor to the document's total of copies.
std::optional<doc::Document> loneChanges(const doc::Document& document, const motion::SolvedScene& previous) {
    if (!haveSameSetting(document, previous.document)) return std::nullopt;
    doc::Document changes{.handedness = document.handedness, .fps = document.fps, .plane = document.plane};
    std::vector<doc::Id> ids;
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        if (document.tracks[i] == previous.document.tracks[i]) continue;
        const doc::Track& now = *document.tracks[i];
        const doc::Track& before = *previous.document.tracks[i];
        if (ids.size() == mostSolvedAlone || now.id != before.id || now.copies != before.copies ||
            !previous.motions[i]->status.solved() || !isLonePath(now) || !isLonePath(before))
            return std::nullopt;
        changes.tracks.push_back(document.tracks[i]);
        ids.push_back(now.id);
    }
    for (const auto& track : document.tracks) {
        if (doc::anyLink(*track, [&](doc::Id other) { return std::ranges::count(ids, other) > 0; }))
            return std::nullopt;
    }
    return changes;
}

} // namespace

motion::SolvedScene rebuild(const doc::Document& document, const motion::SolvedScene& previous) {
    const std::optional<doc::Document> changes = loneChanges(document, previous);
    if (!changes) return motion::build(document, &previous, {.simulate = false});
    const motion::SolvedScene solved = motion::build(*changes, &previous, {.simulate = false});
    motion::SolvedScene scene{document,         previous.motions, previous.solids,
                              previous.indices, previous.meshes,  previous.stale};
    for (const auto& motion : solved.motions)
        scene.motions[scene.indices.at(motion->track->id)] = motion;
    return scene;
}

} // namespace arcline::editor
