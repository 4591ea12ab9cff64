#include "checks/checks.hpp"

#include "base/text.hpp"
#include "checks/collisions.hpp"
#include "checks/cuts.hpp"
#include "checks/framing.hpp"
#include "checks/hits/hits.hpp"
#include "checks/lenses.hpp"
#include "checks/limits.hpp"
#include "checks/misses.hpp"
#include "checks/scenery.hpp"
#include "checks/sight.hpp"
#include "checks/tally.hpp"
#include "document/fields/links.hpp"
#include "motion/launch/launch.hpp"

#include <algorithm>

namespace arcline::checks {
namespace {

using Kind = Finding::Kind;

Finding failureOf(const motion::Motion& motion) {
    const bool invalid = motion.status.invalid();
    return {.kind = invalid ? Kind::Invalid : Kind::Unsolvable,
            .track = motion.track->id,
            .time = motion.clock().start,
            .until = motion.clock().start,
            .message = Message("{0}.", motion::describeFailure(motion))};
}

// A part is left out of the checks, unless it is why the document or another track fails.
bool breaksOthers(const motion::SolvedScene& scene, const motion::Motion& part) {
    if (part.status.solved()) return false;
    return part.status.kind == motion::Status::Kind::Invalid ||
           std::ranges::any_of(scene.document.tracks,
                               [&](const auto& track) { return doc::refersTo(*track, part.track->id); });
}

void checkStart(const motion::Motion& motion, std::vector<Finding>& findings) {
    Tally tally;
    for (std::size_t copy = 0; copy < motion.timing().copies; ++copy) {
        const motion::Clock clock = motion.timing().clockOf(copy);
        if (clock.start < -1e-9)
            tally.add(copy, {{clock.start, clock.loops() ? 0 : std::min(clock.end(), 0.0)}});
    }
    tally.report(
        motion, Kind::Early, {},
        [](const Stretch& stretch) {
            return Message("starts at {0} s, before the scene does", stretch.from);
        },
        "Make it later or shorter", findings);
}

} // namespace

std::string_view keyOf(Kind kind) {
    switch (kind) {
    case Kind::Invalid: return "invalid";
    case Kind::Unsolvable: return "unsolvable";
    case Kind::UnknownKey: return "unknown-key";
    case Kind::Gravity: return "gravity";
    case Kind::Early: return "early";
    case Kind::Collision: return "collision";
    case Kind::Limit: return "limit";
    case Kind::Framing: return "framing";
    case Kind::Lens: return "lens";
    case Kind::Scenery: return "scenery";
    case Kind::Miss: return "miss";
    case Kind::Hidden: return "hidden";
    }
    return {};
}

std::optional<Finding> checkGravity(const motion::Motion& motion) {
    for (std::size_t copy = 0; motion.flightPath() && copy < motion.timing().copies; ++copy) {
        const double gravity = motion.flightPath(copy)->flight.gravity;
        if (gravity >= -1e-9) continue;
        const motion::Clock clock = motion.timing().clockOf(copy);
        const bool given = motion.track->as<doc::Launch>()->gravity.has_value();
        return Finding{.kind = Kind::Gravity,
                       .track = motion.track->id,
                       .copy = copy,
                       .time = clock.start,
                       .until = clock.end(),
                       .message = Message("{0} has negative gravity ({1}), so it curves upwards. {2}",
                                          subjectOf(motion, copy), gravity,
                                          given ? "Gravity pulls down when it is above 0."
                                                : "Raise its upward velocity or its flight time.")};
    }
    return std::nullopt;
}

std::vector<Finding> check(const motion::SolvedScene& scene, const std::atomic<bool>* stop) {
    std::vector<Finding> findings = checkSceneryFiles(scene);
    for (const auto& motion : scene.motions) {
        if (stopped(stop)) break;
        if (motion->track->part && !breaksOthers(scene, *motion)) continue;
        if (!motion->status.solved()) {
            findings.push_back(failureOf(*motion));
            continue;
        }
        if (std::optional<Finding> gravity = checkGravity(*motion)) findings.push_back(std::move(*gravity));
        checkStart(*motion, findings);
        checkMisses(scene, *motion, stop, findings);
        checkHits(scene, *motion, stop, findings);
        if (motion->track->traits().still) continue;
        checkCollisions(scene, *motion, stop, findings);
        checkMeshCollisions(scene, *motion, stop, findings);
        checkLimits(scene, *motion, stop, findings);
        checkFraming(scene, *motion, stop, findings);
        checkHiddenTargets(scene, *motion, stop, findings);
        checkLens(*motion, findings);
    }
    return findings;
}

} // namespace arcline::checks
