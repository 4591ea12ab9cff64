// Ties, by the handle that is tied: an end, a point, a place to look at, or an agent's start or target.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// None if that kind of handle cannot be tied.
std::optional<doc::Place> placeOf(const doc::Track& track, const Handle& handle);
/// A place that is not linked unties it.
void setPlace(doc::Track& track, const Handle& handle, doc::Place place);

struct HandleTie {
    Handle handle;
    Id other = Id::None;
    double time = 0; ///< At which the other track is read.
    Vec3 position;   ///< Of the tied place then.
    Vec3 origin;     ///< Of the other track then. The two differ by the offset.

    /// The track heads for it or faces it, and need not pass through it.
    bool isAim() const { return handle.kind == Handle::Kind::LookAt || handle.kind == Handle::Kind::Goal; }
};
std::vector<HandleTie> tiesOf(const SolvedScene& scene, const motion::Motion& motion);

/// Those of the selected handles, or with none selected, all that the selected tracks have.
std::vector<HandleTie> selectedTies(const Session& session);
/// Leaves the place where it is.
void untie(doc::Document& document, const SolvedScene& scene, const HandleTie& tie);

/// The scene's document with automatic curve handles set again beside the points that its build moved along
/// with their ties; none if that changes nothing. `edited` is what the scene was built from.
std::optional<doc::Document> withHandlesFollowingTies(const doc::Document& edited, const SolvedScene& scene);

/// Whether two versions of a track differ by no more than following their ties makes them.
bool onlyFollowsTies(doc::Track was, const doc::Track& now);

} // namespace arcline::editor
