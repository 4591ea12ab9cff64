#include "editor/edits/sim_edits.hpp"

#include "base/text.hpp"
#include "document/fields/field.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/viewport/handles.hpp"
#include "motion/agent/heading.hpp"
#include "motion/feed/feed.hpp"

namespace arcline::editor {

void toggleTarget(Session& session, Id track) {
    if (session.selectedMotion()->track->as<doc::Camera>()->targets == std::vector{track}) {
        session.refuse("a camera needs a target. Pick another before you remove this one");
        return;
    }
    const Id camera = session.selection().primary();
    if (track == camera || !session.scene().find(track)) return;
    session.apply("Camera targets", [&](doc::Document& document) {
        std::vector<Id>& targets = document.edit(camera).as<doc::Camera>()->targets;
        if (std::erase(targets, track) == 0) targets.push_back(track);
    });
}

Expected<doc::Behaviour> makeBehaviour(Steering type, const doc::Agent& agent,
                                       const doc::Document& document) {
    doc::Behaviour behaviour;
    behaviour.type = type;
    if (behaviour.needsTarget()) {
        const double away = type == Steering::Flee || type == Steering::Evade ? -3 : 10;
        behaviour.target = doc::Place{shifted(agent.position, directionOf(agent, document.plane) * away, 2)};
    } else if (type == Steering::Follow) {
        const auto path = std::ranges::find_if(
            document.tracks, [](const auto& track) { return track->template as<doc::Path>() != nullptr; });
        if (path == document.tracks.end()) return Failure{"there is no path to follow. Add one first"};
        behaviour.track = (*path)->id;
    }
    return behaviour;
}

double headingOf(const doc::Agent& agent, std::optional<doc::Plane> plane) {
    if (plane != doc::Plane::XY) return agent.heading;
    return agent.flatHeading.value_or(motion::firstDirection(agent).x < 0 ? 180 : 0);
}

void setHeading(doc::Agent& agent, std::optional<doc::Plane> plane, double degrees) {
    agent.flatHeading.reset();
    agent.heading = degrees;
    if (plane != doc::Plane::XY) return;
    // Left and right need no key that the first release lacks.
    agent.heading = std::cos(toRadians(degrees)) < 0 ? -90 : 90;
    if (degrees != 0 && degrees != 180) agent.flatHeading = degrees;
}

Vec3 directionOf(const doc::Agent& agent, std::optional<doc::Plane> plane) {
    AgentBody body{.heading = agent.heading};
    if (plane == doc::Plane::XY) body.flatHeading = headingOf(agent, plane);
    return motion::firstDirection(body);
}

void recordFix(Session& session, double sceneTime, const Vec3& position, bool newFeed) {
    // Rounded down, so that the object is already on its way in the next frame.
    const auto tidied = [](double seconds) { return std::floor(seconds * 1000) / 1000; };
    Id track = session.selection().primary();
    const bool recorded = session.apply("Record fix", [&](doc::Document& document) {
        if (newFeed) {
            doc::Feed feed;
            feed.fixes = {{0, position}};
            track = addTrack(document, {.name = "feed", .body = feed});
            setAnchor(document.edit(track), false, {tidied(sceneTime)});
            return;
        }
        const double time = std::max(tidied(sceneTime - session.scene().find(track)->clock().start), 0.0);
        std::vector<FeedFix>& fixes = document.edit(track).as<doc::Feed>()->fixes;
        std::erase_if(fixes, [&](const FeedFix& fix) { return fix.time >= time; });
        fixes.push_back({time, position});
    });
    if (recorded) session.select(Selection::of(track));
}

void bakeSource(doc::Feed& feed, const motion::Motion& motion) {
    feed.source.reset();
    feed.fixes.clear();
    for (const FeedFix& fix : motion::fixesOf(motion))
        feed.fixes.push_back({roundTo(fix.time, 4), rounded(fix.position, 4)});
    if (feed.fixes.empty()) feed.fixes.push_back({0, motion.position(motion.clock().start)});
}

} // namespace arcline::editor
