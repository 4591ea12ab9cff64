#include "editor/playtest/run.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "motion/emitter/chased_way.hpp"

namespace arcline::editor {
namespace {

// Douglas and Peucker's method, with distances between places at the same time.
std::vector<bool> neededFrames(std::span<const Run::Frame> frames, double tolerance) {
    std::vector<bool> needed(frames.size());
    needed.front() = needed.back() = true;
    for (std::vector<std::pair<std::size_t, std::size_t>> spans{{0, frames.size() - 1}}; !spans.empty();) {
        const auto [first, last] = spans.back();
        spans.pop_back();
        const HeroMove straight{frames[first].time, frames[last].time, frames[first].position,
                                frames[last].position};
        std::size_t farthest = first;
        double most = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double distance = glm::distance(frames[i].position, straight.at(frames[i].time));
            if (distance <= most) continue;
            most = distance;
            farthest = i;
        }
        if (farthest == first) continue;
        needed[farthest] = true;
        spans.insert(spans.end(), {{first, farthest}, {farthest, last}});
    }
    return needed;
}

void redirect(doc::Track& track, Id from, Id to) {
    const auto move = [&](doc::Place& place, std::size_t /*index*/) {
        if (place.track == from) place.track = to;
    };
    std::visit([&](auto& body) { doc::forEachPlace(body, move); }, track.body);
}

} // namespace

doc::Path pathOf(const Run& run) {
    const std::vector<bool> needed = neededFrames(run.frames, run.pixel / 2);
    doc::Path path{.curve = doc::Curve::Linear, .facing = {doc::Facing::Mode::Fixed}};
    double before = -1;
    for (std::size_t i = 0; i < needed.size(); ++i) {
        const double time = roundTo(run.frames[i].time - run.frames.front().time, 4);
        if (!needed[i] || time <= before) continue;
        const Vec3 position = rounded(run.frames[i].position, decimalsFor(run.pixel / 4));
        if (!path.points.empty() && path.points.back().position == position)
            path.points.back().wait = roundTo(path.points.back().wait + time - before, 4);
        else
            path.points.push_back({.position = position,
                                   .id = doc::newId(),
                                   .arrive = i > 0 ? std::optional(time) : std::nullopt});
        before = time;
    }
    path.duration = std::max(before, 1e-4);
    path.points.back().arrive.reset(); // The duration says it.
    return path;
}

Id keepRun(doc::Document& document, const Run& run, bool replace) {
    const Id kept = replace ? run.hero.id
                            : addTrack(document, {.name = concat(document.find(run.hero.id)->name, " run"),
                                                  .visible = doc::Visible::During,
                                                  .radius = run.hero.radius});
    doc::Track& track = document.edit(kept);
    track.body = pathOf(run);
    setAnchor(track, false, {roundTo(run.frames.front().time, 4)});
    if (replace) return kept;
    for (const Id id : run.threats) {
        if (!document.find(id)) continue;
        const bool ownShots = document.find(id)->home().track == run.hero.id;
        if (const doc::Track* missile = motion::missileOf(*document.find(id), document))
            redirect(document.edit(missile->id), run.hero.id, kept);
        redirect(document.edit(id), run.hero.id, kept);
        std::erase(document.edit(id).hits, run.hero.id);
        std::erase(document.edit(run.hero.id).hits, id);
        if (!ownShots) document.edit(kept).hits.push_back(id);
    }
    return kept;
}

} // namespace arcline::editor
