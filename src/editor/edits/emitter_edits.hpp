// New emitters, and what suits one to its source and to the screen.
#pragma once

#include "editor/edits/presets.hpp"

namespace arcline::editor {

/// A ring that suits the view. It is fired from `source`, in each of its laps, or from the middle of the view
/// if that is null.
doc::Track makeEmitter(const SolvedScene& scene, const motion::Motion* source, const Camera& camera);

/// What fires a new attack that is added to `chosen`: that track, or for an emitter, the one that it fires
/// from. Null if there is none.
const motion::Motion* gunnerOf(const SolvedScene& scene, const motion::Motion* chosen);

/// Adds a track in the row below `source` and all that is fired from it; last if there is no such track.
Id addBelow(doc::Document& document, doc::Track track, Id source);

/// The marker with which each lap of a track begins. None if it has no laps.
std::optional<std::string> lapMarkerOf(const motion::Motion& source);

/// How far a shot must go to be off the screen, wherever its source is. None without a screen frame.
std::optional<double> reachToLeaveScreen(const SolvedScene& scene, const doc::Track& emitter);
/// The `lifetime` with which the slowest straight shot goes that far.
std::optional<double> lifetimeToLeaveScreen(const SolvedScene& scene, const doc::Track& emitter);

/// Whether it is a part that an emitter fires.
bool isOnlyAShot(const doc::Document& document, const doc::Track& track);
/// Gives an emitter a path of its own as its shot, in place of the last that it was given.
void setOwnShot(doc::Document& document, const SolvedScene& scene, Id emitter, std::string name,
                doc::Path way);
/// Makes its shots go straight. The path goes too, if it is a part of that name that nothing else plays.
void dropOwnShot(doc::Document& document, const SolvedScene& scene, Id emitter, std::string_view name);

inline constexpr std::string_view drawnShotName = "shot";
inline constexpr std::string_view petalShotName = "petal";

/// Makes the middle of the first burst follow a way that was drawn from its muzzle. The emitter is solved.
void followDrawnShot(doc::Document& document, const SolvedScene& scene, Id emitter, doc::Path way);

} // namespace arcline::editor
