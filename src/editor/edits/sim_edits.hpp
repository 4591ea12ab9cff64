// Changes to cameras, agents and feeds.
#pragma once

#include "editor/session/session.hpp"

#include "base/expected.hpp"

namespace arcline::editor {

/// Adds a track to the selected camera's targets, or takes it out. One undo step.
void toggleTarget(Session& session, Id track);

/// A behaviour that is valid as it is: a fixed target ahead of the agent, or the first path. Fails for
/// `follow` when there is no path.
Expected<doc::Behaviour> makeBehaviour(Steering type, const doc::Agent& agent, const doc::Document& document);

/// Adds a fix at a scene time to the selected feed, in place of all later ones; or starts a new feed with it.
void recordFix(Session& session, double sceneTime, const Vec3& position, bool newFeed);

/// Replaces a feed's source by the fixes that it gave.
void bakeSource(doc::Feed& feed, const motion::Motion& motion);

/// An agent's first heading as the designer sees it: about Y from +Z, but in an XY document from +X towards
/// +Y.
double headingOf(const doc::Agent& agent, std::optional<doc::Plane> plane);
void setHeading(doc::Agent& agent, std::optional<doc::Plane> plane, double degrees);
/// The same as a unit vector.
Vec3 directionOf(const doc::Agent& agent, std::optional<doc::Plane> plane);

} // namespace arcline::editor
