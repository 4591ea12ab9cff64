#pragma once

#include "editor/session/session.hpp"

#include "base/expected.hpp"
#include "motion/launch/launch.hpp"

#include <array>

namespace arcline::editor {

using KnownPair = std::array<Known, 2>;

/// Of a launch with a target. The document's gravity counts as a locked one.
KnownPair lockedPair(const doc::Launch& launch);
/// A locked figure's value, or what a free one comes to: in the aimed arc, or in a throw as far as it gets.
std::optional<double> shownFigure(const SolvedScene& scene, Id track, Known figure);
/// The launch with `figure` locked at this value, beside the partner that `pairWith` chooses. The document's
/// gravity as a value makes it use that again.
doc::Launch withTypedFigure(const SolvedScene& scene, Id track, Known figure, double value,
                            std::optional<Known> kept);
/// The pair that results from locking `figure`: it keeps `preferred` if the two can fix an arc, else the
/// other locked one, else gravity or the flight time.
KnownPair pairWith(const doc::Launch& launch, Known figure, std::optional<Known> preferred = std::nullopt);
/// The launch with these two locked at the values of its present arc. Fails if they cannot describe that arc.
Expected<doc::Launch> relocked(const SolvedScene& scene, Id track, const KnownPair& pair);
/// Gives a figure a value, as a handle does: the locks stay, so if it is free one of the locked two follows.
void setFigure(doc::Document& document, const SolvedScene& scene, Id track, Known figure, double value);
/// Applies the nearest value that gives a failed launch a solution.
void applyFix(doc::Launch& launch, const motion::Fix& fix);
/// Switches between a launch with a target and a throw, keeping the arc.
void setThrown(doc::Launch& launch, const SolvedScene& scene, Id track, bool thrown);
/// What a track would fly in this scene as that launch, leaving its copies out.
std::optional<motion::FlightPath> trialPath(const SolvedScene& scene, Id id, const doc::Launch& launch);
/// The flight that the other `arc` would give, if that is another.
std::optional<Flight> otherArc(const SolvedScene& scene, Id track);

enum class OnHit { Pass, Stop, Bounce };
OnHit onHitOf(const doc::Launch& launch);
void setOnHit(doc::Launch& launch, OnHit onHit);

enum class LaunchEnd { From, To };
/// Ties an end to another track. Unless that is still, or its time is tied already, the launch also fires, or
/// hits, where that track is at `sceneTime`: at `marker`, or at a new marker if that is empty.
void attach(doc::Document& document, const SolvedScene& scene, Id track, LaunchEnd end, Id other,
            double sceneTime, const std::string& marker = {});
/// Puts an end at a fixed position, and undoes what `attach` did to the timing.
void detach(doc::Document& document, const SolvedScene& scene, Id track, LaunchEnd end, const Vec3& position);

} // namespace arcline::editor
